// Shapes and fills are lists of horizontal spans, so that a large one costs little more than its height.
import type { Mirror } from '../../../editor/state/ui-state.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { PatternBuilder } from '../../../life/pattern/builder.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import { areaOf, clipToBoard, type Board } from '../../../life/topology/board.ts';

/** The most cells that one shape or fill may have. Under a symmetry, every image counts. */
export const MOST_DRAWN_CELLS = 4_000_000;

/** The cells of row `y` from `left` to `right`, including both. */
export interface CellSpan {
  readonly y: number;
  readonly left: number;
  readonly right: number;
}

export const lengthOf = ({ left, right }: CellSpan): number => right - left + 1;

/** For each row that has any of the spans, the one span that covers them all. */
export function coveringSpans(spans: Iterable<CellSpan>): CellSpan[] {
  const byRow = new Map<number, CellSpan>();
  for (const span of spans) {
    const { y, left, right } = byRow.get(span.y) ?? span;
    byRow.set(y, { y, left: Math.min(left, span.left), right: Math.max(right, span.right) });
  }
  return [...byRow.values()];
}

/** The spans of some cells that have no gap within any row. */
export const spansOfCells = (cells: readonly Point[]): CellSpan[] =>
  coveringSpans(cells.map(({ x, y }) => ({ y, left: x, right: x })));

function spansOnBoard(spans: readonly CellSpan[], board: Board): readonly CellSpan[] {
  const area = areaOf(board);
  if (!area) return spans;
  return spans
    .map(({ y, left, right }) => ({ y, left: Math.max(left, area.x), right: Math.min(right, area.x + area.width - 1) }))
    .filter((span) => span.y >= area.y && span.y < area.y + area.height && lengthOf(span) > 0);
}

/** Adds the cells from one to another, which must be in line along a row, a column or a diagonal. */
function addStraightLine(builder: PatternBuilder, from: Point, to: Point, length: number, state: number): void {
  if (from.y === to.y) {
    builder.addRun(Math.min(from.x, to.x), from.y, length, state);
    return;
  }
  const dx = Math.sign(to.x - from.x);
  const dy = Math.sign(to.y - from.y);
  for (let i = 0; i < length; i++) builder.addWord(from.x + i * dx, from.y + i * dy, 1, state);
}

/**
 * The cells of the spans that are on the board, with their images under a symmetry. They all get `state`, which must
 * not be 0. Null if there would be more than `MOST_DRAWN_CELLS`.
 */
export function patternOfSpans(
  spans: readonly CellSpan[],
  state: number,
  board: Board,
  mirror: Pick<Mirror, 'transforms'> | null,
): Pattern | null {
  const onBoard = spansOnBoard(spans, board);
  const transforms = mirror?.transforms ?? [(cell: Point) => cell];
  const cellCount = onBoard.reduce((sum, span) => sum + lengthOf(span), 0);
  if (cellCount * transforms.length > MOST_DRAWN_CELLS) return null;
  const builder = new PatternBuilder(false);
  for (const transform of transforms) {
    for (const span of onBoard) {
      const from = transform({ x: span.left, y: span.y });
      const to = transform({ x: span.right, y: span.y });
      addStraightLine(builder, from, to, lengthOf(span), state);
    }
  }
  return clipToBoard(builder.finish(), board);
}
