// Lists the scopes in which a question is tried: those that together hold every answer, and narrower ones that are
// quicker to search.
import { centredOn, centreOf, grow, oneCell, type Point, type Rect, type Size } from '../../life/geometry/geometry.ts';
import { cellKey, cellsInRect, keysOfPhases } from './cell-keys.ts';
import type { SearchScope } from './encode.ts';
import type { ParentQuestion, PeriodicQuestion, Question, StillQuestion } from './question.ts';
import { orientationsFor, tiesOfSymmetry, tiesOverTime, type CellTie } from './search-symmetries.ts';

/** The sides of the smaller boxes that are tried for an oscillator or a spaceship. */
const SMALLER_SIDES = [5, 6, 7, 8, 10, 12, 15, 18, 22, 28];
/** The breadths of the strips that are tried along the whole length of the box. */
const STRIP_BREADTHS = [4, 5, 6, 7, 8, 10];
const SYMMETRY_KINDS = ['C2', 'C4', 'D2', 'D4', 'D8'];
/** Looking only near the live cells is worth a search of its own if it leaves at most this share of the box. */
const MOST_NEAR_SHARE = 0.9;

/** Scopes that are searched one after another. Each holds the one before, and costs many times as much. */
export type ScopeSeries = readonly SearchScope[];

/** The question has no answer if none of these has one. */
export function wholeScopesOf(question: Question): SearchScope[] {
  const { box } = question;
  if (question.kind !== 'periodic') return [{ box }];
  const isFasterThanLight = Math.max(Math.abs(question.dx), Math.abs(question.dy)) > question.generations;
  return isFasterThanLight ? [] : tiesOfSymmetry(question.symmetry, box, question).map((ties) => ({ box, ties }));
}

/** Series of sizes within a box, each ever larger: squares, and strips along either side. */
function smallerSizes({ width, height }: Size, skipsTransposed: boolean): { squares: Size[]; strips: Size[][] } {
  const squares = SMALLER_SIDES.filter((side) => side < Math.max(width, height)).map((side) => ({
    width: Math.min(side, width),
    height: Math.min(side, height),
  }));
  const breadths = STRIP_BREADTHS.filter((breadth) => breadth < Math.min(width, height));
  const wide = breadths.map((breadth) => ({ width, height: breadth }));
  const tall = breadths.map((breadth) => ({ width: breadth, height }));
  return { squares, strips: skipsTransposed ? [wide] : [wide, tall] };
}

/** Makes one series for each way in which `tiesIn` can lay a symmetry over the boxes. */
function seriesOf(boxes: readonly Rect[], tiesIn: (box: Rect) => CellTie[][]): ScopeSeries[] {
  const waysByBox = boxes.map(tiesIn);
  return (waysByBox.at(0) ?? []).map((_, way) => boxes.map((box, index) => ({ box, ties: waysByBox[index][way] })));
}

function narrowPeriodicScopes(question: PeriodicQuestion): ScopeSeries[] {
  const { symmetry, constraints, generations, box: whole } = question;
  // Constraints belong to places in the whole box.
  const isFree = constraints.length === 0;
  const isAlikeEveryWay = isFree && whole.width === whole.height && orientationsFor(question).length === 8;
  const course = { ...question, isAlikeEveryWay };
  const { squares, strips } = isFree ? smallerSizes(whole, isAlikeEveryWay) : { squares: [], strips: [] };
  const boxesOf = (sizes: readonly Size[]) => sizes.map((size) => centredOn(centreOf(whole), size));
  const smaller = [squares, ...strips].flatMap((sizes) =>
    seriesOf(boxesOf(sizes), (box) => tiesOfSymmetry(symmetry, box, course)),
  );
  if (symmetry !== 'C1') return smaller;

  const symmetric = seriesOf([...boxesOf(squares), whole], (box) => [
    ...SYMMETRY_KINDS.flatMap((kind) => tiesOfSymmetry(kind, box, course)),
    ...tiesOverTime(box, generations, course),
  ]);
  return [...smaller, ...symmetric];
}

/** The cells that keep the last generation within `distance` of the live cells, and each earlier one within a cell more. */
function keysNear(question: ParentQuestion | StillQuestion, distance: number): Set<number> {
  const { box, board, generations } = question;
  const inBox = keysOfPhases([cellsInRect(box, board)]);
  const onlyKeys = new Set<number>();
  const reached = new Map(question.cells.map((cell) => [cellKey(cell), cell]));
  let edge: readonly Point[] = question.cells;
  for (let step = 1; step < distance + generations; step++) {
    const next: Point[] = [];
    for (const cell of edge.flatMap((each) => cellsInRect(grow(oneCell(each), 1), board))) {
      if (!inBox.has(cellKey(cell)) || reached.has(cellKey(cell))) continue;
      reached.set(cellKey(cell), cell);
      next.push(cell);
    }
    edge = next;
    if (step < distance) continue;
    for (const cell of reached.values()) onlyKeys.add(cellKey(cell, generations - 1 - (step - distance)));
  }
  return onlyKeys;
}

function narrowScopesAround(question: ParentQuestion | StillQuestion): SearchScope[] {
  const { box, board, rule, cells } = question;
  if (question.window) return [];
  const mostCells = MOST_NEAR_SHARE * box.width * box.height * question.generations;
  const near = [1, 2]
    .map((distance) => ({ box, onlyKeys: keysNear(question, distance) }))
    .filter(({ onlyKeys }) => onlyKeys.size <= mostCells);
  if (board.kind !== 'plane' || board.strip) return near;

  const live = keysOfPhases([cells]);
  const symmetric = SYMMETRY_KINDS.flatMap((kind) => tiesOfSymmetry(kind, box, { rule, dx: 0, dy: 0 }))
    .filter((ties) => ties.every(({ map }) => cells.every((cell) => live.has(cellKey(map(cell))))))
    .map((ties) => ({ box, ties }));
  return [...near, ...symmetric];
}

/** For a parent, the scope in which to insist that little has changed, which suits a board that has mostly settled. */
export function guessingScopeOf(question: Question): SearchScope | null {
  if (question.kind !== 'parent' || question.window) return null;
  return { box: question.box, onlyKeys: keysNear(question, 1), guessesNoChange: true, strategy: 'stubborn' };
}

/** An answer in one of these answers the question, but their having none proves nothing. */
export function narrowScopesOf(question: Question): ScopeSeries[] {
  if (question.kind === 'periodic') return narrowPeriodicScopes(question);
  return narrowScopesAround(question).map((scope) => [scope]);
}
