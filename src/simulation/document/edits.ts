import type { BoardState } from '../../formats/stored/saved-board.ts';
import { minBigInt, maxBigInt } from '../../life/bits.ts';
import { PatternError } from '../../life/errors.ts';
import { sameRect, type Point, type Rect, type Turn } from '../../life/geometry/geometry.ts';
import { patternOf, randomPattern } from '../../life/pattern/builder.ts';
import { erase, sameCells, subtract, union } from '../../life/pattern/combine.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import { pasted } from '../../life/pattern/paste.ts';
import { EMPTY, translate, type Pattern } from '../../life/pattern/pattern.ts';
import { convertCells, mapStates } from '../../life/pattern/states.ts';
import { turnHexagons } from '../../life/pattern/turn-hexagons.ts';
import { turn } from '../../life/pattern/turn.ts';
import { hasMarkerStates, type Rule } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { boardRect, clipToBoard, placeOnBoard, type Board, type Twist } from '../../life/topology/board.ts';
import { checkRuleFitsBoard } from '../../life/topology/rule-fit.ts';
import { cellsInArea, cellsOutsideArea, type SelectedArea } from '../../life/topology/selected-area.ts';
import type { FitGrid, SceneEdit, SelectionAction } from '../protocol.ts';

type Shift = readonly [dx: bigint, dy: bigint];

/**
 * The original cells of a change that may go on, such as a drag or a resize. Each further edit of that kind starts from
 * them, so that the steps on the way lose no cells. Any other change to the board drops them.
 */
export type InTransit =
  /** `piece` is the selection's cells with their corner at (0, 0), and `under` is the board without them. */
  | { readonly kind: 'selection'; readonly area: SelectedArea; readonly piece: Pattern; readonly under: Pattern }
  | { readonly kind: 'resize'; readonly cells: Pattern }
  /** `shift` is how far the current board has moved the cells. */
  | { readonly kind: 'board'; readonly cells: Pattern; readonly shift: Shift }
  /** `cells` have the states of `rule`. */
  | { readonly kind: 'rule'; readonly cells: Pattern; readonly rule: Rule };

export interface EditResult extends BoardState {
  /** Whether the timeline starts again here. */
  readonly restartsTimeline?: boolean;
  readonly inTransit?: InTransit;
  /** Whether the edit went on with cells that were in transit already. */
  readonly continuesTransit?: boolean;
  /** The cells, including any that did not fit on the board. */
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

/** Changes whether a board wraps. A board that does not wrap has no twist. */
function withWrap(board: Board, wrap: boolean, twist?: Twist): Board {
  if (board.kind === 'plane') return board.strip ? { ...board, strip: { ...board.strip, wrap } } : board;
  return wrap
    ? { ...board, wrap, ...(twist && { twist }) }
    : { kind: 'bounded', width: board.width, height: board.height, wrap };
}

/**
 * A soup has every state only under a rule file. In other families, the states above 1 are what becomes of live cells.
 */
const soupOf = (rect: Rect, { density, seed }: { density: number; seed: number }, rule: Rule) =>
  randomPattern(rect, density, seed, rule.family === 'table' ? rule.states - 1 : 1);

/** Clips cells to a scene's board, and to its rule's states: cells made for another rule may have higher ones. */
const clipToScene = (cells: Pattern, { rule, board }: Scene) =>
  mapStates(clipToBoard(cells, board), (state) => Math.min(state, rule.states - 1));

const sameArea = (a: SelectedArea, b: SelectedArea): boolean =>
  sameRect(a, b) && (a.only && b.only ? sameCells(a.only, b.only) : a.only === b.only);

const movedSelectionAt = (area: SelectedArea, inTransit: InTransit | null) =>
  inTransit?.kind === 'selection' && sameArea(inTransit.area, area) ? inTransit : null;

/** The cells of a selection, without any that it has been moved on top of. */
export function cellsInSelection({ cells, board }: Scene, area: SelectedArea, inTransit: InTransit | null): Pattern {
  const moved = movedSelectionAt(area, inTransit);
  return moved ? translate(moved.piece, area.x, area.y) : cellsInArea(cells, area, board);
}

/** The cells that are not in a selection, including any that it has been moved on top of. */
export const cellsOutsideSelection = ({ cells, board }: Scene, area: SelectedArea, inTransit: InTransit | null) =>
  movedSelectionAt(area, inTransit)?.under ?? cellsOutsideArea(cells, area, board);

function turnPiece(piece: Pattern, rect: Rect, { turn: how, corner }: { turn?: Turn; corner?: Point }): Pattern {
  if (!how) return piece;
  return corner ? translate(turnHexagons(piece, how), corner.x, corner.y) : turn(piece, rect, how);
}

function editSelection(
  { scene, layout }: BoardState,
  area: SelectedArea,
  action: SelectionAction,
  before: InTransit | null,
): EditResult {
  const { board } = scene;
  const under = cellsOutsideSelection(scene, area, before);
  const withCells = (cells: Pattern) => ({ scene: { ...scene, cells: clipToBoard(cells, board) }, layout });
  switch (action.kind) {
    case 'delete':
      return withCells(under);
    case 'crop':
      return withCells(placeOnBoard(cellsInArea(scene.cells, area, board), area, board));
    case 'fill':
      return withCells(union(erase(scene.cells, area), soupOf(area, action, scene.rule)));
    case 'move': {
      const { to } = action;
      // The new cells of picked objects come with the edit, and must not appear if the old ones have gone.
      if (area.only && !sameCells(cellsInSelection(scene, area, before), area.only))
        throw new PatternError('The picked objects are no longer there. Pick them again.');
      const upright = () => action.cells ?? translate(cellsInSelection(scene, area, before), -area.x, -area.y);
      const piece = to.only ? translate(to.only, -to.x, -to.y) : turnPiece(upright(), area, action);
      const uncropped = union(under, to.only ? placeOnBoard(to.only, to, board) : translate(piece, to.x, to.y));
      const inTransit = { kind: 'selection', area: to, piece, under } as const;
      const continuesTransit = movedSelectionAt(area, before) !== null;
      return { ...withCells(uncropped), inTransit, continuesTransit, uncropped };
    }
  }
}

/** Gives a Fit board a new grid. Any other board stays as it is. */
function withFitGrid(
  { scene: { board }, layout }: BoardState,
  grid?: FitGrid,
): Pick<Scene, 'board'> & Pick<BoardState, 'layout'> {
  if (!grid || board.kind === 'plane' || layout.kind !== 'fit') return { board, layout };
  return { board: { ...board, ...grid.size }, layout: { kind: 'fit', cellPx: grid.cellPx } };
}

/** Whether an edit is a person's work on the cells, and not a change of board or rule. */
export const isDrawing = ({ kind }: SceneEdit): boolean => kind === 'paint' || kind === 'stamp' || kind === 'selection';

export function applyEdit(state: BoardState, edit: SceneEdit, inTransit: InTransit | null): EditResult {
  const { scene } = state;
  const changed = (change: Partial<Scene>, layout = state.layout) => ({ scene: { ...scene, ...change }, layout });
  switch (edit.kind) {
    case 'paint': {
      const stroke = clipToScene(patternOf(edit.cells), scene);
      return changed({ cells: edit.alive ? union(scene.cells, stroke) : subtract(scene.cells, stroke) });
    }
    case 'stamp':
      return changed({ cells: pasted(scene.cells, clipToScene(edit.cells, scene), edit.pasting) });
    case 'selection':
      return editSelection(state, edit.rect, edit.action, inTransit);
    case 'clear':
    case 'randomize': {
      const { board, layout } = edit.another ?? withFitGrid(state, edit.cut);
      const rule = edit.rule ?? scene.rule;
      const cells =
        edit.kind === 'clear'
          ? EMPTY
          : (edit.cells ?? soupOf(board.kind === 'plane' ? edit.visible : boardRect(board), edit, rule));
      return {
        ...changed({ cells: clipToBoard(cells, board), board, rule, generation: 0n }, layout),
        restartsTimeline: true,
      };
    }
    case 'rule': {
      checkRuleFitsBoard(edit.rule, scene.board);
      // Marker states are not kept in transit, since taking History off and on again is how a person wipes them.
      const continued =
        inTransit?.kind === 'rule' && !hasMarkerStates(inTransit.rule) && !hasMarkerStates(edit.rule)
          ? inTransit
          : null;
      const from = continued ?? ({ kind: 'rule', cells: scene.cells, rule: scene.rule } as const);
      const cells = convertCells(from.cells, from.rule, edit.rule);
      const mergesStates = cells !== from.cells;
      return {
        ...changed({ rule: edit.rule, cells }),
        inTransit: from,
        continuesTransit: continued !== null,
        mergesStates,
      };
    }
    case 'wrap':
      return changed({ board: withWrap(scene.board, edit.wrap, edit.twist) });
    case 'resize': {
      const { board, layout } = withFitGrid(state, edit.cut);
      const uncropped = inTransit?.kind === 'resize' ? inTransit.cells : scene.cells;
      const cells = clipToBoard(uncropped, board);
      return { ...changed({ cells, board }, layout), inTransit: { kind: 'resize', cells: uncropped }, uncropped };
    }
    case 'board': {
      const { board, layout } = edit;
      checkRuleFitsBoard(scene.rule, board);
      const continued = edit.browsing && inTransit?.kind === 'board' ? inTransit : null;
      const { cells, shift: before } = continued ?? { cells: scene.cells, shift: [0n, 0n] };
      const shift = shiftOnto(cells, board, edit.centre, edit.focus);
      const uncropped = translate(cells, ...shift);
      return {
        ...changed({ cells: clipToBoard(uncropped, board), board }, layout),
        inTransit: { kind: 'board', cells, shift },
        moved: { x: Number(shift[0] - before[0]), y: Number(shift[1] - before[1]) },
        continuesTransit: continued !== null,
        uncropped,
      };
    }
  }
}
