import { least, most } from '../../life/bits.ts';
import { sameRect, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { patternOf, randomPattern } from '../../life/pattern/builder.ts';
import { crop, erase, subtract, union } from '../../life/pattern/combine.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import { EMPTY, translate, type Pattern } from '../../life/pattern/pattern.ts';
import { turn } from '../../life/pattern/turn.ts';
import type { Scene } from '../../life/scene.ts';
import { boardRect, clipToBoard, type Board } from '../../life/topology/board.ts';
import type { Edit, SelectionAction } from '../protocol.ts';

/** Cells in transit. They are kept whole until something else changes the board, so that the way there harms none. */
export type Lifted =
  /** `piece` has its corner at (0, 0). */
  | { readonly kind: 'selection'; readonly rect: Rect; readonly piece: Pattern; readonly under: Pattern }
  | { readonly kind: 'board'; readonly cells: Pattern };

export interface Edited {
  readonly scene: Scene;
  /** Whether the timeline starts again here. */
  readonly afresh?: boolean;
  readonly lifted?: Lifted;
  /** Whether it carried on with cells that were lifted already. */
  readonly carriesOn?: boolean;
  /** The cells, with any that did not fit on the board. */
  readonly uncropped?: Pattern;
}

/** Leaves cells where they are if all fit; otherwise centres them, or as many as fit around `focus`. */
function placedOn(cells: Pattern, board: Board, recentre: boolean, focus: Point): Pattern {
  const box = boundsOf(cells);
  if (!box || board.kind === 'plane') return cells;
  const shift = (start: bigint, length: bigint, side: bigint, middle: number): bigint => {
    if (length > side) return most(side - start - length, least(-start, side / 2n - BigInt(middle)));
    return !recentre && start >= 0n && start + length <= side ? 0n : (side - length) / 2n - start;
  };
  return translate(
    cells,
    shift(box.x, box.width, BigInt(board.width), focus.x),
    shift(box.y, box.height, BigInt(board.height), focus.y),
  );
}

function editSelection(scene: Scene, rect: Rect, action: SelectionAction, before: Lifted | null): Edited {
  const lifted = before?.kind === 'selection' && sameRect(before.rect, rect) ? before : null;
  const under = lifted?.under ?? erase(scene.cells, rect);
  const withCells = (cells: Pattern) => ({ ...scene, cells: clipToBoard(cells, scene.board) });
  switch (action.kind) {
    case 'delete':
      return { scene: withCells(under) };
    case 'crop':
      return { scene: withCells(crop(scene.cells, rect)) };
    case 'fill':
      return { scene: withCells(union(erase(scene.cells, rect), randomPattern(rect, action.density, action.seed))) };
    case 'move': {
      const held = lifted?.piece ?? translate(crop(scene.cells, rect), -rect.x, -rect.y);
      const piece = action.turn ? turn(held, rect, action.turn) : held;
      const uncropped = union(under, translate(piece, action.to.x, action.to.y));
      return {
        scene: withCells(uncropped),
        lifted: { kind: 'selection', rect: action.to, piece, under },
        carriesOn: lifted !== null,
        uncropped,
      };
    }
  }
}

export function applyEdit(scene: Scene, edit: Edit, lifted: Lifted | null): Edited {
  const { cells, board } = scene;
  const restart = (fresh: Pattern): Edited => ({
    scene: { ...scene, cells: fresh, generation: 0n, name: '', comments: [] },
    afresh: true,
  });
  switch (edit.kind) {
    case 'paint':
      return {
        scene: { ...scene, cells: (edit.alive ? union : subtract)(cells, clipToBoard(patternOf(edit.cells), board)) },
      };
    case 'stamp':
      return { scene: { ...scene, cells: union(cells, clipToBoard(edit.cells, board)) } };
    case 'clear':
      return restart(EMPTY);
    case 'randomize':
      return restart(randomPattern(board.kind === 'plane' ? edit.visible : boardRect(board), edit.density, edit.seed));
    case 'rule':
      return { scene: { ...scene, rule: edit.rule }, afresh: true };
    case 'wrap':
      return {
        scene: { ...scene, board: board.kind === 'plane' ? board : { ...board, wrap: edit.wrap } },
        afresh: true,
      };
    case 'board': {
      const carried = edit.browsing && lifted?.kind === 'board' ? lifted : null;
      const uncropped = placedOn(carried?.cells ?? cells, edit.board, edit.centre, edit.focus);
      return {
        scene: { ...scene, board: edit.board, cells: clipToBoard(uncropped, edit.board) },
        afresh: true,
        lifted: carried ?? { kind: 'board', cells },
        carriesOn: carried !== null,
        uncropped,
      };
    }
    case 'selection':
      return editSelection(scene, edit.rect, edit.action, lifted);
  }
}
