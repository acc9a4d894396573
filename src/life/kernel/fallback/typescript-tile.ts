// Steps one tile in TypeScript: copies its rows into the kernel's window, steps that, and copies them back.
// ../layout.ts describes tiles and windows.
import { lowestBit } from '../../bits.ts';
import type { StepWindow } from '../kernel.ts';
import { CHANGES, PLANES, TILE_HEADER, TILE_HEIGHT, TILE_PLANE, WINDOW, WINDOW_WORDS } from '../layout.ts';
import { runWindow } from './typescript-window.ts';

/** Fills a window with rows of a tile, which may reach into the tiles above and below, and four cells each side. */
function gather(words: Int32Array, into: number, tile: number, cells: number, firstRow: number, endRow: number): void {
  for (let row = firstRow; row < endRow; row++, into += 2) {
    const three = (tile >> 2) + 3 + 3 * (row >> 6);
    const at = cells + (row & (TILE_HEIGHT - 1)) * 2;
    const middle = (words[three + 1] >> 2) + at;
    words[into] = words[middle] | (words[(words[three] >> 2) + at + 1] >>> 24);
    words[into + 1] = words[middle + 1] | (words[(words[three + 2] >> 2) + at] << 24);
  }
}

/** Copies the window's first rows to those of a tile from `firstRow` on, and adds to `CHANGES`. */
function scatter(words: Int32Array, from: number, cells: number, firstRow: number, endRow: number): void {
  for (let row = firstRow, at = cells + row * 2; row < endRow; row++, from += 2, at += 2) {
    const left = (words[from] & -16) ^ words[at];
    const right = (words[from + 1] & 0xfffffff) ^ words[at + 1];
    if ((left | right) === 0) continue;
    words[at] ^= left;
    words[at + 1] ^= right;
    words[CHANGES >> 2] |= Number((left & 255) !== 0) << (row >> 1);
    words[(CHANGES >> 2) + 1] |= 1 << (row >> 1);
    words[(CHANGES >> 2) + 2] |= Number(right >>> 24 !== 0) << (row >> 1);
  }
}

/** One visit to a tile. `TileStepper` in ../shared/types.d.ts says what it does. */
export function stepTile(
  words: Int32Array,
  tile: number,
  phase: number,
  pairs: number,
  generations: number,
  step: StepWindow,
): void {
  const planes = words[PLANES >> 2];
  const first = lowestBit(pairs) * 2;
  const end = (32 - Math.clz32(pairs)) * 2;
  for (let plane = 0; plane < planes; plane++) {
    const cells = (TILE_HEADER + (phase * planes + plane) * TILE_PLANE) >> 2;
    gather(words, (WINDOW >> 2) + plane * WINDOW_WORDS, tile, cells, first - generations, end + generations);
  }
  runWindow(words, end - first + 2 * generations, generations, step);
  for (let column = 0; column < 3; column++) words[(CHANGES >> 2) + column] = 0;
  for (let plane = 0; plane < planes; plane++) {
    const cells = (tile + TILE_HEADER + ((phase ^ 1) * planes + plane) * TILE_PLANE) >> 2;
    scatter(words, (WINDOW >> 2) + plane * WINDOW_WORDS, cells, first, end);
  }
}
