// Generations of the scratch window. `StepWindow` in ../kernel.ts says what one does.
import { WINDOW } from '../layout';

declare function stepWindow(from: usize, to: usize, generation: i32): void;

/** Advances a window of an even number of `rows`. Each generation spoils one more cell at every edge. */
export function runWindow(rows: i32, generations: i32): void {
  let end: usize = WINDOW + rows * 8;
  // Only the rows from `first` to `last` can hold cells, and a row that is empty in plane 0 is so in all.
  let first: usize = WINDOW;
  let last = end;
  for (let generation = 0; generation < generations; generation++) {
    if ((generation & 3) === 0) {
      while (first < last && !v128.any_true(v128.load(first))) first += 16;
      if (first >= last) return;
      while (!v128.any_true(v128.load(last - 16))) last -= 16;
    }
    end -= 16;
    first = max(first - 16, WINDOW as usize);
    last = min(last, end);
    stepWindow(first, last, generation);
  }
}
