// Finds a pattern's horizontal runs of equal cells, which the text formats are written from.
import { countBits, lowestBit } from '../life/bits.ts';
import { forEachLeaf } from '../life/pattern/measure.ts';
import { fold, LEAF_SIDE, LEAF_WORDS, stateIn, type Leaf, type Pattern } from '../life/pattern/pattern.ts';

/**
 * A mask of the cells in a word whose state differs from the cell to their left. Bit 0 is set if that cell is not
 * empty.
 */
function changesIn(bits: Int32Array, word: number): number {
  let changes = 0;
  for (let at = word; at < bits.length; at += LEAF_WORDS) changes |= bits[at] ^ (bits[at] << 1);
  return changes;
}

function runsIn({ bits }: Leaf): number {
  let runs = 0;
  for (let word = 0; word < LEAF_WORDS; word++) runs += countBits(changesIn(bits, word) & bits[word]);
  return runs;
}

/**
 * Estimates the runs of cells in one state, without expanding shared nodes. A run is counted once for each word it is
 * in.
 */
export const estimateRuns = ({ root }: Pattern): number =>
  fold(root, 0, runsIn, ([nw, ne, sw, se]) => nw + ne + sw + se);

/** Visits each horizontal run of cells in one state other than 0, in reading order. */
export function forEachRun(
  pattern: Pattern,
  visit: (x: number, y: number, length: number, state: number) => void,
): void {
  const bands = new Map<number, [x: number, leaf: Leaf][]>();
  // The tree is walked west before east, so each band comes out in order.
  forEachLeaf(pattern, (leaf, x, y) => {
    const band = bands.get(y) ?? [];
    bands.set(y, band);
    band.push([x, leaf]);
  });
  for (const [top, leaves] of [...bands].sort(([a], [b]) => a - b)) {
    for (let row = 0; row < LEAF_SIDE; row++) {
      let start = 0;
      let end = 0;
      let state = 0;
      for (const [left, { bits }] of leaves) {
        for (let word = row * 2, x = left; word < row * 2 + 2; word++, x += 32) {
          for (let changes = changesIn(bits, word); changes !== 0;) {
            const bit = lowestBit(changes);
            const next = stateIn(bits, word, bit);
            changes &= changes - 1;
            if (next === 0) continue;
            if (x + bit !== end || next !== state) {
              if (state > 0) visit(start, top + row, end - start, state);
              start = x + bit;
              state = next;
            }
            end = x + (changes === 0 ? 32 : lowestBit(changes));
          }
        }
      }
      if (state > 0) visit(start, top + row, end - start, state);
    }
  }
}
