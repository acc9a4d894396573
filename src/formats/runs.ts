import { countBits, lowestBit } from '../life/bits.ts';
import { forEachLeaf } from '../life/pattern/measure.ts';
import { fold, LEAF_SIDE, type Leaf, type Pattern } from '../life/pattern/pattern.ts';

/** Runs of live cells, counting one that crosses a word's edge twice. It never expands shared nodes. */
export const estimateRuns = ({ root }: Pattern): number =>
  fold(
    root,
    0,
    ({ bits }) => bits.reduce((sum, word) => sum + countBits(word & ~(word << 1)), 0),
    ([nw, ne, sw, se]) => nw + ne + sw + se,
  );

/** Visits each horizontal run of live cells, in reading order. */
export function forEachRun(pattern: Pattern, visit: (x: number, y: number, length: number) => void): void {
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
      for (const [left, { bits }] of leaves) {
        for (let half = 0; half < 2; half++) {
          for (let word = bits[row * 2 + half]; word !== 0;) {
            const carried = (word + (word & -word)) | 0;
            const from = left + half * 32 + lowestBit(word);
            if (from !== end) {
              if (end > start) visit(start, top + row, end - start);
              start = from;
            }
            end = left + half * 32 + (carried === 0 ? 32 : lowestBit(carried));
            word &= carried;
          }
        }
      }
      if (end > start) visit(start, top + row, end - start);
    }
  }
}
