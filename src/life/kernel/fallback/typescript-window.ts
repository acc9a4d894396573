import type { StepWindow } from '../kernel.ts';
import { SPARE_WINDOW, WINDOW } from '../layout.ts';

/**
 * A window's row is two words, left then right. This walks down one column of words (`half`), and moves the cells up a
 * row. It adds up the eight neighbours with bit-sliced adders, reusing each row's sums for the rows below it.
 */
function stepLife(words: Int32Array, from: number, to: number, rows: number, half: number): void {
  let above1 = 0;
  let above2 = 0;
  let beside1 = 0;
  let beside2 = 0;
  let self = 0;
  for (let row = 0; row < rows; row++) {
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
    if (row >= 2) words[to + (row - 2) * 2 + half] = twos & ((above2 | below2) ^ (beside2 | carry)) & (ones | self);

    above1 = beside1 ^ self;
    above2 = beside2 | (beside1 & self);
    beside1 = pair1;
    beside2 = pair2;
    self = lower;
  }
}

function runLife(words: Int32Array, rows: number, generations: number): number {
  let from = WINDOW >> 2;
  let to = SPARE_WINDOW >> 2;
  for (let generation = 0; generation < generations; generation++) {
    stepLife(words, from, to, rows - 2 * generation, 0);
    stepLife(words, from, to, rows - 2 * generation, 1);
    const done = to;
    to = from;
    from = done;
  }
  return from;
}

/**
 * Advances a window of an even number of `rows`, by Life if there is no `step`, and returns the word at which the result
 * starts. Each generation spoils a cell at every edge.
 */
export function runWindow(words: Int32Array, rows: number, generations: number, step?: StepWindow): number {
  if (!step) return runLife(words, rows, generations);
  const isBlank = (at: number) => (words[at] | words[at + 1] | words[at + 2] | words[at + 3]) === 0;
  // Only the words from `first` to `last` can hold cells.
  let first = WINDOW >> 2;
  let last = first + rows * 2;
  for (let generation = 0, end = last - 4; generation < generations; generation++, end -= 4) {
    while (first < last && isBlank(first)) first += 4;
    if (first >= last) break;
    while (isBlank(last - 4)) last -= 4;
    first = Math.max(first - 4, WINDOW >> 2);
    last = Math.min(last, end);
    step(first << 2, last << 2, generation);
  }
  return WINDOW >> 2;
}
