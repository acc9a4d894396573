// Finds the areas that the Larger than Life engine must step: those within range of any cell.
import { modulo } from '../../bits.ts';
import type { Job } from '../../jobs.ts';
import { TILE_SIDE } from '../../kernel/larger-layout.ts';
import type { BoundedBoard } from '../../topology/board.ts';
import type { Area, Field } from './field.ts';
import { SparseGrid } from './sparse-grid.ts';

export const TILES_BETWEEN_YIELDS = 256;
/** Setting up a window takes as long as stepping this many cells. */
const WINDOW_COST = 30_000;
/** An area may cost this many even shares before it is split, since each half needs a border of its own. */
const SHARE_SLACK = 1.3;

/** A range of one axis that lies on the board. `shift` is how far it was moved back to wrap onto the board. */
export interface AxisSpan {
  readonly from: number;
  readonly to: number;
  readonly shift: number;
}

/** Splits a range of one axis into the spans of the board that it covers, wrapping or clipping at the edges. */
export function spansOnBoard(
  from: number,
  to: number,
  board: BoundedBoard | null,
  side: 'width' | 'height',
): AxisSpan[] {
  if (!board) return [{ from, to, shift: 0 }];
  const size = board[side];
  if (!board.wrap) return [{ from: Math.max(from, 0), to: Math.min(to, size), shift: 0 }];
  const spans: AxisSpan[] = [];
  for (let shift = from - modulo(from, size); shift < to; shift += size)
    spans.push({ from: Math.max(from - shift, 0), to: Math.min(to - shift, size), shift });
  return spans;
}

/** The spans within `range` of the cells from `from` to `to`. More than one lap of a small board would add nothing. */
const spansInRange = (from: number, to: number, range: number, board: BoundedBoard | null, side: 'width' | 'height') =>
  spansOnBoard(from - range, board?.wrap ? Math.min(to + range, from - range + board[side]) : to + range, board, side);

function widen(area: Area, by: Area): void {
  area.left = Math.min(area.left, by.left);
  area.top = Math.min(area.top, by.top);
  area.right = Math.max(area.right, by.right);
  area.bottom = Math.max(area.bottom, by.bottom);
}

/** Adds a rectangle to the area of each tile that it overlaps. */
function addArea(areas: SparseGrid<Area>, across: AxisSpan, down: AxisSpan): void {
  for (let row = Math.floor(down.from / TILE_SIDE); row * TILE_SIDE < down.to; row++) {
    for (let column = Math.floor(across.from / TILE_SIDE); column * TILE_SIDE < across.to; column++) {
      const part = {
        left: Math.max(Math.floor(across.from / 32) * 32, column * TILE_SIDE),
        top: Math.max(down.from, row * TILE_SIDE),
        right: Math.min(Math.ceil(across.to / 32) * 32, (column + 1) * TILE_SIDE),
        bottom: Math.min(down.to, (row + 1) * TILE_SIDE),
      };
      widen(areas.get(column, row) ?? areas.add(column, row, part), part);
    }
  }
}

/** The time that an area takes to step, as a number of cells. */
export const costOf = (area: Area, range: number): number =>
  (area.right - area.left + 2 * range) * (area.bottom - area.top + 2 * range) + WINDOW_COST;

/**
 * Merges the areas within each large square into one, where that is less work than stepping each with its own border.
 */
function mergeAreas(areas: readonly Area[], range: number): Area[] {
  const side = range > 64 ? 2048 : 1024;
  const squares = new SparseGrid<{ whole: Area; parts: Area[]; cost: number }>();
  for (const area of areas) {
    const column = Math.floor(area.left / side);
    const row = Math.floor(area.top / side);
    const square = squares.get(column, row) ?? squares.add(column, row, { whole: { ...area }, parts: [], cost: 0 });
    widen(square.whole, area);
    square.parts.push(area);
    square.cost += costOf(area, range);
  }
  return squares.all.flatMap(({ whole, parts, cost }) => (costOf(whole, range) < cost ? [whole] : parts));
}

/** The areas that can hold cells next generation. Each starts and ends on whole words, and no two share a tile. */
export function* areasToStep(field: Field, range: number, board: BoundedBoard | null): Job<Area[]> {
  const areas = new SparseGrid<Area>();
  let done = 0;
  for (const { x, y, left, top, right, bottom } of field.tiles.all) {
    for (const down of spansInRange(y + top, y + bottom, range, board, 'height'))
      for (const across of spansInRange(x + left, x + right, range, board, 'width')) addArea(areas, across, down);
    if (++done % TILES_BETWEEN_YIELDS === 0) yield;
  }
  return mergeAreas(areas.all, range);
}

/** Halves an area between two rows of tiles, again and again, until each part costs at most `most` or is one row. */
function splitArea(area: Area, range: number, most: number): Area[] {
  const middle = Math.round((area.top + area.bottom) / 2 / TILE_SIDE) * TILE_SIDE;
  if (costOf(area, range) <= most || middle <= area.top || middle >= area.bottom) return [area];
  return [...splitArea({ ...area, bottom: middle }, range, most), ...splitArea({ ...area, top: middle }, range, most)];
}

/** Divides areas into so many shares of about equal cost. `cost` is that of them all. */
export function shareOut(areas: Area[], range: number, cost: number, count: number): Area[][] {
  if (count === 1) return [areas];
  const shares = Array.from({ length: count }, () => ({ areas: [] as Area[], cost: 0 }));
  const parts = areas.flatMap((area) => splitArea(area, range, (cost / count) * SHARE_SLACK));
  for (const part of parts.sort((a, b) => costOf(b, range) - costOf(a, range))) {
    const smallest = shares.reduce((least, share) => (share.cost < least.cost ? share : least));
    smallest.areas.push(part);
    smallest.cost += costOf(part, range);
  }
  return shares.map((share) => share.areas);
}
