// Life's circuit as straight code. Interpreting it takes eight times as long, and a strict CSP forbids generating code.
// Names ending in 1 and 2 are the ones and twos digits of a row's sum.
import type { StepWindow } from '../kernel.ts';
import { SPARE_WINDOW } from '../layout.ts';

const SPARE = SPARE_WINDOW >> 2;

/** Steps the left (`half` 0) or right (1) word of each row, and writes the result to the spare window. */
function stepHalf(words: Int32Array, from: number, rows: number, half: number): void {
  let above1 = 0;
  let above2 = 0;
  let beside1 = 0;
  let beside2 = 0;
  let self = 0;
  for (let row = 0; row < rows + 2; row++) {
    const at = from + row * 2;
    const lower = words[at + half];
    const west = (lower << 1) | (half & (words[at] >>> 31));
    const east = (lower >>> 1) | (((half ^ 1) & words[at + 1]) << 31);
    const pair1 = west ^ east;
    const pair2 = west & east;
    const below1 = pair1 ^ lower;
    const below2 = pair2 | (pair1 & lower);

    const partial = above1 ^ below1;
    const ones = partial ^ beside1;
    const carry = (above1 & below1) | (partial & beside1);
    const twos = above2 ^ below2 ^ beside2 ^ carry;
    // The first two rows only fill the sums, and what they write lies before the spare window.
    words[SPARE + (row - 2) * 2 + half] = twos & ((above2 | below2) ^ (beside2 | carry)) & (ones | self);

    above1 = beside1 ^ self;
    above2 = beside2 | (beside1 & self);
    beside1 = pair1;
    beside2 = pair2;
    self = lower;
  }
}

export const stepLife =
  (memory: () => Int32Array): StepWindow =>
  (from, to) => {
    const words = memory();
    const rows = (to - from) >> 3;
    stepHalf(words, from >> 2, rows, 0);
    stepHalf(words, from >> 2, rows, 1);
    words.copyWithin(from >> 2, SPARE, SPARE + rows * 2);
  };
