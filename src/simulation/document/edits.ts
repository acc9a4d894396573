import type { BoardState } from '../../formats/stored/saved-board.ts';
import { minBigInt, maxBigInt } from '../../life/bits.ts';
import { sameRect, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { patternOf, randomPattern } from '../../life/pattern/builder.ts';
import { crop, erase, subtract, union } from '../../life/pattern/combine.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import { pasted } from '../../life/pattern/paste.ts';
import { EMPTY, translate, type Pattern } from '../../life/pattern/pattern.ts';
import { turnHexagons } from '../../life/pattern/turn-hexagons.ts';
import { convertCells, mapStates } from '../../life/pattern/states.ts';
import { turn } from '../../life/pattern/turn.ts';
import { hasMarkerStates, type Rule } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { boardRect, clipToBoard, type Board, type Twist } from '../../life/topology/board.ts';
import { checkRuleFitsBoard } from '../../life/topology/rule-fit.ts';
import type { FitGrid, SceneEdit, SelectionAction } from '../protocol.ts';

type Shift = readonly [dx: bigint, dy: bigint];

/** Cells on their way somewhere. They are kept whole until something else changes the board, so that the way there harms none. */
export type InTransit =
  /** `piece` has its corner at (0, 0). */
  | { readonly kind: 'selection'; readonly rect: Rect; readonly piece: Pattern; readonly under: Pattern }
  | { readonly kind: 'resize'; readonly cells: Pattern }
  /** The board has the cells so far from where they were. */
  | { readonly kind: 'board'; readonly cells: Pattern; readonly shift: Shift }
  /** `cells` have the states of `rule`. */
  | { readonly kind: 'rule'; readonly cells: Pattern; readonly rule: Rule };

export interface Edited extends BoardState {
  /** Whether the timeline starts again here. */
  readonly afresh?: boolean;
  readonly inTransit?: InTransit;
  /** Whether it carried on with cells that were in transit already. */
  readonly carriesOn?: boolean;
  /** The cells, with any that did not fit on the board. */
  readonly uncropped?: Pattern;
  /** Whether some cells have lost their states to a rule that lacks them. */
  readonly mergesStates?: boolean;
  /** How far all of the cells have moved. */
  readonly moved?: Point;
}

/** Leaves cells where they are if all fit; otherwise centres them, or as many as fit around `focus`. */
function shiftOnto(cells: Pattern, board: Board, recentre: boolean, focus: Point): Shift {
  const box = boundsOf(cells);
  if (!box) return [0n, 0n];
  const shift = (start: bigint, length: bigint, side: bigint, middle: number): bigint => {
    if (length > side) return maxBigInt(side - start - length, minBigInt(-start, side / 2n - BigInt(middle)));
    return !recentre && start >= 0n && start + length <= side ? 0n : (side - length) / 2n - start;
  };
  if (board.kind === 'plane') {
    if (!board.strip) return [0n, 0n];
    const size = BigInt(board.strip.size);
    return board.strip.axis === 'x'
      ? [shift(box.x, box.width, size, focus.x), 0n]
      : [0n, shift(box.y, box.height, size, focus.y)];
  }
  return [
    shift(box.x, box.width, BigInt(board.width), focus.x),
    shift(box.y, box.height, BigInt(board.height), focus.y),
  ];
}

/** Dead edges have no twist. */
function withWrap(board: Board, wrap: boolean, twist?: Twist): Board {
  if (board.kind === 'plane') return board.strip ? { ...board, strip: { ...board.strip, wrap } } : board;
  return wrap
    ? { ...board, wrap, ...(twist && { twist }) }
    : { kind: 'bounded', width: board.width, height: board.height, wrap };
}

/** Only a rule file's states are all alike. In other families, those above 1 are what becomes of live cells. */
const soupOf = (rect: Rect, { density, seed }: { density: number; seed: number }, rule: Rule) =>
  randomPattern(rect, density, seed, rule.family === 'table' ? rule.states - 1 : 1);

/** Cells that were made for another rule may have states that this one lacks. */
const fitFor = (cells: Pattern, { rule, board }: Scene) =>
  mapStates(clipToBoard(cells, board), (state) => Math.min(state, rule.states - 1));

const heldIn = (rect: Rect, inTransit: InTransit | null) =>
  inTransit?.kind === 'selection' && sameRect(inTransit.rect, rect) ? inTransit : null;

/** What a selection has carried here, which leaves out the cells that it lies over. Null if it has not moved. */
export function cellsInHand(rect: Rect, inTransit: InTransit | null): Pattern | null {
  const held = heldIn(rect, inTransit);
  return held && translate(held.piece, rect.x, rect.y);
}

/** All but what a selection holds, with any cells that it has been carried over. */
export const cellsBeside = (cells: Pattern, rect: Rect, inTransit: InTransit | null): Pattern =>
  heldIn(rect, inTransit)?.under ?? erase(cells, rect);

function editSelection(
  { scene, layout }: BoardState,
  rect: Rect,
  action: SelectionAction,
  before: InTransit | null,
): Edited {
  const held = heldIn(rect, before);
  const under = cellsBeside(scene.cells, rect, before);
  const withCells = (cells: Pattern) => ({ scene: { ...scene, cells: clipToBoard(cells, scene.board) }, layout });
  switch (action.kind) {
    case 'delete':
      return withCells(under);
    case 'crop':
      return withCells(crop(scene.cells, rect));
    case 'fill':
      return withCells(union(erase(scene.cells, rect), soupOf(rect, action, scene.rule)));
    case 'move': {
      const upright = held?.piece ?? translate(crop(scene.cells, rect), -rect.x, -rect.y);
      const { turn: how, corner } = action;
      const piece = !how
        ? upright
        : corner
          ? translate(turnHexagons(upright, how), corner.x, corner.y)
          : turn(upright, rect, how);
      const uncropped = union(under, translate(piece, action.to.x, action.to.y));
      const inTransit = { kind: 'selection', rect: action.to, piece, under } as const;
      return { ...withCells(uncropped), inTransit, carriesOn: held !== null, uncropped };
    }
  }
}

/** Only a Fit board is ever cut. */
function cutTo(
  { scene: { board }, layout }: BoardState,
  cut?: FitGrid,
): Pick<Scene, 'board'> & Pick<BoardState, 'layout'> {
  if (!cut || board.kind === 'plane' || layout.kind !== 'fit') return { board, layout };
  return { board: { ...board, ...cut.size }, layout: { kind: 'fit', cellPx: cut.cellPx } };
}

/** Whether an edit is a person's work on the cells, and not a change to what they are on. */
export const isDrawing = ({ kind }: SceneEdit): boolean => kind === 'paint' || kind === 'stamp' || kind === 'selection';

export function applyEdit(state: BoardState, edit: SceneEdit, inTransit: InTransit | null): Edited {
  const { scene } = state;
  const changed = (change: Partial<Scene>, layout = state.layout) => ({ scene: { ...scene, ...change }, layout });
  switch (edit.kind) {
    case 'paint': {
      const stroke = fitFor(patternOf(edit.cells), scene);
      return changed({ cells: (edit.alive ? union : subtract)(scene.cells, stroke) });
    }
    case 'stamp':
      return changed({ cells: pasted(scene.cells, fitFor(edit.cells, scene), edit.pasting) });
    case 'selection':
      return editSelection(state, edit.rect, edit.action, inTransit);
    case 'clear':
    case 'randomize': {
      const { board, layout } = edit.another ?? cutTo(state, edit.cut);
      const rule = edit.rule ?? scene.rule;
      const cells =
        edit.kind === 'clear'
          ? EMPTY
          : (edit.cells ?? soupOf(board.kind === 'plane' ? edit.visible : boardRect(board), edit, rule));
      return {
        ...changed({ cells: clipToBoard(cells, board), board, rule, generation: 0n }, layout),
        afresh: true,
      };
    }
    case 'rule': {
      checkRuleFitsBoard(edit.rule, scene.board);
      // Marks are not carried, since taking History off and on again is how they are wiped.
      const carried =
        inTransit?.kind === 'rule' && !hasMarkerStates(inTransit.rule) && !hasMarkerStates(edit.rule)
          ? inTransit
          : null;
      const from = carried ?? ({ kind: 'rule', cells: scene.cells, rule: scene.rule } as const);
      const cells = convertCells(from.cells, from.rule, edit.rule);
      const mergesStates = cells !== from.cells;
      return { ...changed({ rule: edit.rule, cells }), inTransit: from, carriesOn: carried !== null, mergesStates };
    }
    case 'wrap':
      return changed({ board: withWrap(scene.board, edit.wrap, edit.twist) });
    case 'resize': {
      const { board, layout } = cutTo(state, edit.cut);
      const uncropped = inTransit?.kind === 'resize' ? inTransit.cells : scene.cells;
      const cells = clipToBoard(uncropped, board);
      return { ...changed({ cells, board }, layout), inTransit: { kind: 'resize', cells: uncropped }, uncropped };
    }
    case 'board': {
      const { board, layout } = edit;
      checkRuleFitsBoard(scene.rule, board);
      const carried = edit.browsing && inTransit?.kind === 'board' ? inTransit : null;
      const { cells, shift: before } = carried ?? { cells: scene.cells, shift: [0n, 0n] };
      const shift = shiftOnto(cells, board, edit.centre, edit.focus);
      const uncropped = translate(cells, ...shift);
      return {
        ...changed({ cells: clipToBoard(uncropped, board), board }, layout),
        inTransit: { kind: 'board', cells, shift },
        moved: { x: Number(shift[0] - before[0]), y: Number(shift[1] - before[1]) },
        carriesOn: carried !== null,
        uncropped,
      };
    }
  }
}
