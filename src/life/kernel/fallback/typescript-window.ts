// Steps the kernel's window, a scratch area 64 cells wide, in TypeScript. It skips the empty rows at either end.
import type { StepWindow } from '../kernel.ts';
import { WINDOW } from '../layout.ts';

const isBlank = (words: Int32Array, at: number) => (words[at] | words[at + 1] | words[at + 2] | words[at + 3]) === 0;

/** Advances a window of an even number of `rows`. Each generation makes one more cell invalid at every edge. */
export function runWindow(words: Int32Array, rows: number, generations: number, step: StepWindow): void {
  // Only the words from `first` to `last` can hold cells.
  let first = WINDOW >> 2;
  let last = first + rows * 2;
  for (let generation = 0, end = last - 4; generation < generations; generation++, end -= 4) {
    while (first < last && isBlank(words, first)) first += 4;
    if (first >= last) return;
    while (isBlank(words, last - 4)) last -= 4;
    first = Math.max(first - 4, WINDOW >> 2);
    last = Math.min(last, end);
    step(first << 2, last << 2, generation);
  }
}
