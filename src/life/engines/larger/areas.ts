import { modulo } from '../../bits.ts';
import type { Job } from '../../jobs.ts';
import { TILE_SIDE } from '../../kernel/larger-layout.ts';
import type { BoundedBoard } from '../../topology/board.ts';
import type { Area, Field } from './field.ts';
import { SparseGrid } from './sparse-grid.ts';

export const TILES_BETWEEN_YIELDS = 256;
/** Setting up a window takes as long as stepping this many cells. */
const WINDOW_COST = 30_000;

/** A stretch of one axis that lies on the board, and how far on from there it was asked for. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly shift: number;
}

export function stretchesOf(from: number, to: number, board: BoundedBoard | null, side: 'width' | 'height'): Stretch[] {
  if (!board) return [{ from, to, shift: 0 }];
  const size = board[side];
  if (!board.wrap) return [{ from: Math.max(from, 0), to: Math.min(to, size), shift: 0 }];
  const stretches: Stretch[] = [];
  for (let shift = from - modulo(from, size); shift < to; shift += size)
    stretches.push({ from: Math.max(from - shift, 0), to: Math.min(to - shift, size), shift });
  return stretches;
}

/** Where the cells of a stretch are seen from. More than one lap of a small board would add nothing. */
const reachOf = (from: number, to: number, range: number, board: BoundedBoard | null, side: 'width' | 'height') =>
  stretchesOf(from - range, board?.wrap ? Math.min(to + range, from - range + board[side]) : to + range, board, side);

function widen(area: Area, by: Area): void {
  area.left = Math.min(area.left, by.left);
  area.top = Math.min(area.top, by.top);
  area.right = Math.max(area.right, by.right);
  area.bottom = Math.max(area.bottom, by.bottom);
}

/** Notes a rectangle in the area of each tile that it lies on. */
function addArea(areas: SparseGrid<Area>, across: Stretch, down: Stretch): void {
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

/** Takes the areas within each square of many tiles as one, where that is less work than the range around each. */
function joined(areas: readonly Area[], range: number): Area[] {
  const side = range > 64 ? 2048 : 1024;
  const costOf = (area: Area) =>
    (area.right - area.left + 2 * range) * (area.bottom - area.top + 2 * range) + WINDOW_COST;
  const squares = new SparseGrid<{ whole: Area; parts: Area[]; cost: number }>();
  for (const area of areas) {
    const column = Math.floor(area.left / side);
    const row = Math.floor(area.top / side);
    const square = squares.get(column, row) ?? squares.add(column, row, { whole: { ...area }, parts: [], cost: 0 });
    widen(square.whole, area);
    square.parts.push(area);
    square.cost += costOf(area);
  }
  return squares.all.flatMap(({ whole, parts, cost }) => (costOf(whole) < cost ? [whole] : parts));
}

/** The areas that can hold cells next generation. Each starts and ends on whole words, and no two share a tile. */
export function* areasToStep(field: Field, range: number, board: BoundedBoard | null): Job<Area[]> {
  const areas = new SparseGrid<Area>();
  let done = 0;
  for (const { x, y, left, top, right, bottom } of field.tiles.all) {
    for (const down of reachOf(y + top, y + bottom, range, board, 'height'))
      for (const across of reachOf(x + left, x + right, range, board, 'width')) addArea(areas, across, down);
    if (++done % TILES_BETWEEN_YIELDS === 0) yield;
  }
  return joined(areas.all, range);
}
