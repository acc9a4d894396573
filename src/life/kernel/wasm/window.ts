// Steps the scratch window by several generations. `StepWindow` in ../kernel.ts says what one generation does.
declare function stepWindow(from: usize, to: usize, generation: i32): void;

/** Holds a static method, because TypeScript tools accept `@inline` only there. */
export class WindowRunner {
  /**
   * Advances the rows between two addresses, an even number. Each generation makes one more cell invalid at every edge.
   */
  @inline
  static run(start: usize, end: usize, generations: i32): void {
    // Only the rows from `first` to `last` can hold cells. A row that is empty in plane 0 is empty in every plane.
    let first = start;
    let last = end;
    for (let generation = 0; generation < generations;) {
      while (first < last && !v128.any_true(v128.load(first))) first += 16;
      if (first >= last) return;
      while (!v128.any_true(v128.load(last - 16))) last -= 16;
      do {
        end -= 16;
        first = max(first - 16, start);
        last = min(last, end);
        stepWindow(first, last, generation);
      } while (++generation < generations && (generation & 3) !== 0);
    }
  }
}
