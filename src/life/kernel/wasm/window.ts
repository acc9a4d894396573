// Generations of the scratch window, two rows to a vector. `StepWindow` in ../kernel.ts says what one does.
import { HAS_PROGRAM, WINDOW } from '../layout';

declare function stepProgram(from: usize, to: usize, generation: i32): void;

/** Parts of the inner loop. They are static methods because TypeScript tools accept `@inline` only there. */
class Inline {
  /** The second row of `upper` and the first of `lower`. */
  @inline
  static between(upper: v128, lower: v128): v128 {
    return i64x2.shuffle(upper, lower, 1, 2);
  }

  /** Adds up the eight neighbours with bit-sliced adders. */
  @inline
  static stepLife(from: usize, to: usize): void {
    let upper = v128.load(from);
    let upperPair1 = v128.xor(i64x2.shl(upper, 1), i64x2.shr_u(upper, 1));
    let upperPair2 = v128.and(i64x2.shl(upper, 1), i64x2.shr_u(upper, 1));
    let above1 = v128.xor(upperPair1, upper);
    let above2 = v128.or(upperPair2, v128.and(upperPair1, upper));
    for (let at = from; at < to; at += 16) {
      // The ones and twos of each row's sums: of the two side cells (pair), and of all three.
      const lower = v128.load(at, 16);
      const west = i64x2.shl(lower, 1);
      const east = i64x2.shr_u(lower, 1);
      const lowerPair1 = v128.xor(west, east);
      const lowerPair2 = v128.and(west, east);
      const below1 = v128.xor(lowerPair1, lower);
      const below2 = v128.or(lowerPair2, v128.and(lowerPair1, lower));
      const self = Inline.between(upper, lower);
      const beside1 = Inline.between(upperPair1, lowerPair1);
      const beside2 = Inline.between(upperPair2, lowerPair2);

      const partial = v128.xor(above1, below1);
      const ones = v128.xor(partial, beside1);
      const carry = v128.or(v128.and(above1, below1), v128.and(partial, beside1));
      const twos = v128.xor(v128.xor(above2, below2), v128.xor(beside2, carry));
      const underFour = v128.xor(v128.or(above2, below2), v128.or(beside2, carry));
      v128.store(at, v128.and(v128.and(twos, underFour), v128.or(ones, self)));
      upper = lower;
      upperPair1 = lowerPair1;
      upperPair2 = lowerPair2;
      above1 = below1;
      above2 = below2;
    }
  }
}

/** Advances a window of an even number of `rows`. Each generation spoils one more cell at every edge. */
export function runWindow(rows: i32, generations: i32): void {
  const hasProgram = load<i32>(HAS_PROGRAM) !== 0;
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
    if (hasProgram) stepProgram(first, last, generation);
    else Inline.stepLife(first, last);
  }
}
