// Copies Larger than Life's cells from tiles into a window for the kernel, and the results into new tiles.
import type { Job } from '../../jobs.ts';
import { OVERREACH, PLANE_WORDS, ROW_WORDS, TILE_SIDE } from '../../kernel/larger-layout.ts';
import type { StepPlan } from '../../rules/larger/step-plan.ts';
import type { BoundedBoard } from '../../topology/board.ts';
import { spansOnBoard, TILES_BETWEEN_YIELDS, type AxisSpan } from './areas.ts';
import type { Area, DraftTile, Field, Tile } from './field.ts';
import type { CallList, LargerWindow } from './larger-kernel.ts';
import type { TileAllocator } from './tile-allocator.ts';

/** Lays out the window around an area from the address `start`, and gives the address after it. */
export function windowFor(
  store: TileAllocator,
  plan: StepPlan,
  area: Area,
  start: number,
): LargerWindow & { end: number } {
  const { range } = plan;
  const planes = plan.weighsDying ? store.planes : 1;
  const columns = (area.right - area.left) | 0;
  const rows = (area.bottom - area.top) | 0;
  const stride = (columns + 2 * range + 31) >> 5;
  const height = rows + 2 * range;
  const cells = start + OVERREACH;
  const verdicts = cells + planes * stride * height;
  const scratch = verdicts + (columns >> 4) * rows;
  const end = scratch + store.kernel.scratchWords(plan, stride, height) + OVERREACH;
  return { cells, planes, stride, height, verdicts, scratch, end };
}

/** Copies the part of a tile that lies within two spans to a window whose corner is at (x, y). */
function copyTile(
  calls: CallList,
  store: TileAllocator,
  tile: Tile,
  across: AxisSpan,
  down: AxisSpan,
  window: LargerWindow,
  x: number,
  y: number,
): void {
  const left = Math.max(across.from - tile.x, tile.left) | 0;
  const right = Math.min(across.to - tile.x, tile.right) | 0;
  const top = Math.max(down.from - tile.y, tile.top) | 0;
  const rows = (Math.min(down.to - tile.y, tile.bottom) - top) | 0;
  if (left >= right || rows <= 0) return;
  const { cells, planes, stride, height } = window;
  const bit = (tile.x + across.shift - x) | 0;
  const row = (tile.y + top + down.shift - y) | 0;
  for (let plane = 0; plane < planes; plane++) {
    const from = tile.address + plane * PLANE_WORDS + top * ROW_WORDS;
    const to = cells + (plane * height + row) * stride;
    calls.copyCells(from, store.planes - planes, left, right, rows, to, bit, stride);
  }
}

/** Fills a window whose corner is at (x, y). Beyond a dead edge it is blank. */
export function* fillWindow(
  calls: CallList,
  window: LargerWindow,
  x: number,
  y: number,
  field: Field,
  board: BoundedBoard | null,
): Job {
  const columnSpans = spansOnBoard(x, x + window.stride * 32, board, 'width');
  let done = 0;
  calls.fill(window.cells, window.verdicts - window.cells, 0);
  for (const down of spansOnBoard(y, y + window.height, board, 'height')) {
    for (let row = Math.floor(down.from / TILE_SIDE); row * TILE_SIDE < down.to; row++) {
      for (const across of columnSpans) {
        for (let column = Math.floor(across.from / TILE_SIDE); column * TILE_SIDE < across.to; column++) {
          const tile = field.tiles.get(column, row);
          if (tile) copyTile(calls, field.store, tile, across, down, window, x, y);
          if (++done % TILES_BETWEEN_YIELDS === 0) yield;
        }
      }
    }
  }
}

/**
 * Writes an area's next generation from its window's verdicts, to new tiles that it adds to `drafts`. No cell is born at
 * or beyond `boardWidth`.
 */
export function closeWindow(
  calls: CallList,
  window: LargerWindow,
  area: Area,
  field: Field,
  drafts: DraftTile[],
  states: number,
  boardWidth: number,
): void {
  const { store } = field;
  const stride = (area.right - area.left) >> 4;
  for (let row = Math.floor(area.top / TILE_SIDE); row * TILE_SIDE < area.bottom; row++) {
    const y = row * TILE_SIDE;
    const top = Math.max(area.top - y, 0) | 0;
    const rows = (Math.min(area.bottom - y, TILE_SIDE) - top) | 0;
    for (let column = Math.floor(area.left / TILE_SIDE); column * TILE_SIDE < area.right; column++) {
      const x = column * TILE_SIDE;
      const left = Math.max(area.left - x, 0) | 0;
      const right = Math.min(area.right - x, boardWidth - x, TILE_SIDE) | 0;
      const verdicts = (window.verdicts + (y + top - area.top) * stride + (x + left - area.left) / 16) | 0;
      const before = (field.tiles.get(column, row)?.address ?? store.blank) + top * ROW_WORDS;
      const tile = store.newTile();
      drafts.push({ column, row, address: tile });
      calls.fill(tile, store.planes * PLANE_WORDS, 0);
      calls.applyVerdicts(before, tile + top * ROW_WORDS, left, right, rows, verdicts, stride);
      if (states > 2) calls.ageCells(before, tile + top * ROW_WORDS, rows, states);
      calls.outlineTile(tile, top, top + rows, store.outlineOf(tile));
    }
  }
}
