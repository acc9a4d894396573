import { bitRange } from '../../bits.ts';
import { LEAF_SIDE, LEAF_WORDS } from '../../pattern/pattern.ts';
import type { Area, Field } from './field.ts';

/** Moves the cells of a word that are not empty, and do not survive, on by one state. `lastAge` is the last state less one. */
function age(before: Int32Array, after: Int32Array, word: number, survives: number, lastAge: number): void {
  let dying = 0;
  let ending = -1;
  for (let at = word + LEAF_WORDS, digits = lastAge; at < before.length; at += LEAF_WORDS, digits >>= 1) {
    dying |= before[at];
    ending &= digits & 1 ? before[at] : ~before[at];
  }
  const ageing = before[word] & (dying | ~survives) & ~ending;
  after[word] = (after[word] & ~dying) | ageing;
  for (let at = word + LEAF_WORDS, carry = ageing; at < before.length; at += LEAF_WORDS) {
    after[at] = (before[at] ^ carry) & ageing;
    carry &= before[at];
  }
}

const NO_CELLS = new Int32Array(LEAF_WORDS);

/** Adds an area's cells to the next generation. No cell is born from `boardWidth` on. */
export function applyVerdicts(
  verdicts: Int32Array,
  area: Area,
  field: Field,
  next: Field,
  states: number,
  boardWidth: number,
): void {
  const rowLength = ((area.right - area.left) / 16) | 0;
  for (let row = Math.floor(area.top / LEAF_SIDE); row * LEAF_SIDE < area.bottom; row++) {
    const top = Math.max(area.top, row * LEAF_SIDE);
    const firstWord = (2 * (top - row * LEAF_SIDE)) | 0;
    const endWord = (2 * Math.min(area.bottom - row * LEAF_SIDE, LEAF_SIDE)) | 0;
    for (let column = Math.floor(area.left / LEAF_SIDE); column * LEAF_SIDE < area.right; column++) {
      const before = field.tiles.get(column, row)?.bits ?? NO_CELLS;
      const after = next.blank();
      for (let half = 0; half < 2; half++) {
        const x = column * LEAF_SIDE + half * 32;
        if (x < area.left || x >= area.right) continue;
        const onBoard = bitRange(0, boardWidth - x);
        let at = ((top - area.top) * rowLength + (x - area.left) / 16) | 0;
        for (let word = firstWord + half; word < endWord; word += 2, at += rowLength) {
          const cells = before[word];
          after[word] = (verdicts[at] & ~cells & onBoard) | (verdicts[at + 1] & cells);
          if (states > 2 && cells !== 0) age(before, after, word, verdicts[at + 1], states - 2);
        }
      }
      next.keep(column, row, after);
    }
  }
}
