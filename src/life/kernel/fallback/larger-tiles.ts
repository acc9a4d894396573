// How Larger than Life's cells get from its tiles to a window, and back. Addresses count words.
import { bitRange } from '../../bits.ts';
import { PLANE_WORDS, ROW_WORDS } from '../larger-layout.ts';

/**
 * Adds the columns from `left` to `right` of some rows of one plane to a window, leaving out the cells that are also
 * set in the next `excludedPlanes` planes. Column 0 lands on bit `x` of the row at `to`.
 */
export function copyCells(
  words: Int32Array,
  from: number,
  excludedPlanes: number,
  left: number,
  right: number,
  rows: number,
  to: number,
  x: number,
  stride: number,
): void {
  const shift = x & 31;
  const end = from + rows * ROW_WORDS;
  for (let word = left >> 5; word * 32 < right; word++) {
    const mask = bitRange(left - word * 32, right - word * 32);
    for (let at = from + word, target = to + (x >> 5) + word; at < end; at += ROW_WORDS, target += stride) {
      let cells = words[at] & mask;
      for (let plane = 1; plane <= excludedPlanes; plane++) cells &= ~words[at + plane * PLANE_WORDS];
      words[target] |= cells << shift;
      // Shift in two steps, since a shift by 32 would do nothing.
      words[target + 1] |= (cells >>> 1) >>> (31 - shift);
    }
  }
}

/** Writes the next state of each cell of some rows from its verdict, treating every non-empty cell as state 1. */
export function applyVerdicts(
  words: Int32Array,
  before: number,
  after: number,
  left: number,
  right: number,
  rows: number,
  verdicts: number,
  stride: number,
): void {
  const end = rows * ROW_WORDS;
  for (let word = left >> 5; word * 32 < right; word++, verdicts += 2) {
    const mask = bitRange(left - word * 32, right - word * 32);
    for (let i = word, at = verdicts; i < end; i += ROW_WORDS, at += stride) {
      const cells = words[before + i];
      words[after + i] = (words[at] & ~cells & mask) | (words[at + 1] & cells);
    }
  }
}

/** After `applyVerdicts`, moves the cells that are dying, or did not survive, on by one state. */
export function ageCells(words: Int32Array, before: number, after: number, rows: number, states: number): void {
  const lastAge = states - 2;
  for (let i = 0; i < rows * ROW_WORDS; i++) {
    const cells = words[before + i];
    if (cells === 0) continue;
    let dying = 0;
    let ending = -1;
    for (let digits = lastAge, at = i + PLANE_WORDS; digits !== 0; digits >>= 1, at += PLANE_WORDS) {
      dying |= words[before + at];
      ending &= words[before + at] ^ ((digits & 1) - 1);
    }
    const alive = words[after + i] & ~dying;
    const ageing = cells & ~alive & ~ending;
    words[after + i] = alive | ageing;
    for (let digits = lastAge, at = i + PLANE_WORDS, carry = ageing; digits !== 0; digits >>= 1, at += PLANE_WORDS) {
      words[after + at] = (words[before + at] ^ carry) & ageing;
      carry &= words[before + at];
    }
  }
}

/** Writes at `to` the outline of a tile that has no cells outside the rows from `top` to `bottom`. */
export function outlineTile(words: Int32Array, tile: number, top: number, bottom: number, to: number): void {
  let first = tile + top * ROW_WORDS;
  let last = tile + bottom * ROW_WORDS - 1;
  while (first <= last && words[first] === 0) first++;
  while (first <= last && words[last] === 0) last--;
  top = (first - tile) >> 3;
  for (let word = 0; word < ROW_WORDS; word++) {
    let cells = 0;
    for (let at = tile + top * ROW_WORDS + word; at <= last; at += ROW_WORDS) cells |= words[at];
    words[to + word] = cells;
  }
  words[to + ROW_WORDS] = top;
  words[to + ROW_WORDS + 1] = ((last - tile) >> 3) + 1;
}
