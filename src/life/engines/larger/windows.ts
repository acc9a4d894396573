import { bitRange, clamp, modulo } from '../../bits.ts';
import type { Job } from '../../jobs.ts';
import { LEAF_SIDE, LEAF_WORDS } from '../../pattern/pattern.ts';
import type { BoundedBoard } from '../../topology/board.ts';
import type { Area, Field, Tile } from './field.ts';
import { SparseGrid } from './sparse-grid.ts';

/** The cells of an area and of a range around it: planes of `height` rows of `stride` words, from `WINDOW_START`. */
export interface Window {
  readonly words: Int32Array;
  readonly stride: number;
  readonly height: number;
  /** One plane has only the cells in state 1. More are as in a leaf. */
  readonly planes: number;
}

/** Spare words at each end let a tile's row be laid down without asking which part of it falls inside. */
export const WINDOW_START = 2;

const TILES_BETWEEN_YIELDS = 1024;

/** A stretch of one axis that lies on the board, and how far it is from where it was asked for. */
type Stretch = readonly [from: number, to: number, shift: number];

function stretchesOf(from: number, to: number, size: number | undefined, wraps: boolean | undefined): Stretch[] {
  if (size === undefined) return [[from, to, 0]];
  if (!wraps) return [[Math.max(from, 0), Math.min(to, size), 0]];
  const stretches: Stretch[] = [];
  for (let lap = from - modulo(from, size); lap < to; lap += size)
    stretches.push([Math.max(from - lap, 0), Math.min(to - lap, size), lap]);
  return stretches;
}

/**
 * The areas that can hold cells next generation. Each lies within one square of a coarse grid, wide enough that the
 * range around it adds little work, and starts and ends on whole words.
 */
export function* areasToStep(field: Field, range: number, board: BoundedBoard | null): Job<Area[]> {
  const side = clamp(2 ** Math.ceil(Math.log2(16 * range)), 256, 2048);
  const areas = new SparseGrid<Area>();
  const add = (left: number, top: number, right: number, bottom: number) => {
    for (let row = Math.floor(top / side); row * side < bottom; row++) {
      for (let column = Math.floor(left / side); column * side < right; column++) {
        let area = areas.get(column, row);
        if (!area)
          areas.add(column, row, (area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }));
        area.left = Math.min(area.left, Math.max(Math.floor(left / 32) * 32, column * side));
        area.right = Math.max(area.right, Math.min(Math.ceil(right / 32) * 32, (column + 1) * side));
        area.top = Math.min(area.top, Math.max(top, row * side));
        area.bottom = Math.max(area.bottom, Math.min(bottom, (row + 1) * side));
      }
    }
  };
  // More than one lap of a small board would add nothing.
  const reachOf = (from: number, to: number, size = Infinity) =>
    stretchesOf(
      from - range,
      board?.wrap ? Math.min(to, from + size - 2 * range) + range : to + range,
      board ? size : undefined,
      board?.wrap,
    );
  let done = 0;
  for (const tile of field.tiles.all) {
    for (const [top, bottom] of reachOf(tile.top, tile.bottom, board?.height))
      for (const [left, right] of reachOf(tile.left, tile.right, board?.width)) add(left, top, right, bottom);
    if (++done % TILES_BETWEEN_YIELDS === 0) yield;
  }
  return areas.all;
}

/** Copies the part of a tile that lies within two stretches. The window's corner is at (left, top). */
function copyTile(tile: Tile, across: Stretch, down: Stretch, window: Window, left: number, top: number): void {
  const { words, stride, height, planes } = window;
  const { bits } = tile;
  const [tileLeft, tileTop] = [tile.column * LEAF_SIDE, tile.row * LEAF_SIDE];
  const lowMask = bitRange(across[0] - tileLeft, across[1] - tileLeft);
  const highMask = bitRange(across[0] - tileLeft - 32, across[1] - tileLeft - 32);
  const x = (tileLeft + across[2] - left) | 0;
  const shift = x & 31;
  const first = (Math.max(down[0], tile.top) - tileTop) | 0;
  const end = (Math.min(down[1], tile.bottom) - tileTop) | 0;
  const hasOthers = planes * LEAF_WORDS < bits.length;
  for (let plane = 0; plane < planes; plane++) {
    let to = (WINDOW_START + (plane * height + tileTop + first + down[2] - top) * stride + (x >> 5)) | 0;
    for (let at = plane * LEAF_WORDS + first * 2, last = at + (end - first) * 2; at < last; at += 2, to += stride) {
      let low = bits[at] & lowMask;
      let high = bits[at + 1] & highMask;
      for (let other = at + LEAF_WORDS; hasOthers && other < bits.length; other += LEAF_WORDS) {
        low &= ~bits[other];
        high &= ~bits[other + 1];
      }
      // In two steps, since a shift by 32 would be none.
      words[to] |= low << shift;
      words[to + 1] |= ((low >>> 1) >>> (31 - shift)) | (high << shift);
      words[to + 2] |= (high >>> 1) >>> (31 - shift);
    }
  }
}

/** Fills a blank window whose corner is at (left, top). Beyond a dead edge it stays blank. */
export function* fillWindow(window: Window, left: number, top: number, field: Field, board: BoundedBoard | null): Job {
  const acrosses = stretchesOf(left, left + window.stride * 32, board?.width, board?.wrap);
  let done = 0;
  for (const down of stretchesOf(top, top + window.height, board?.height, board?.wrap)) {
    for (let row = Math.floor(down[0] / LEAF_SIDE); row * LEAF_SIDE < down[1]; row++) {
      for (const across of acrosses) {
        for (let column = Math.floor(across[0] / LEAF_SIDE); column * LEAF_SIDE < across[1]; column++) {
          const tile = field.tiles.get(column, row);
          if (tile) copyTile(tile, across, down, window, left, top);
          if (++done % TILES_BETWEEN_YIELDS === 0) yield;
        }
      }
    }
  }
}
