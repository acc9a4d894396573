// One generation of the scratch window, two rows to a vector.
// Each pass works in place and moves the cells up a row: row i becomes the next state of row i + 1.
import { COEFFICIENTS, MODE, MODE_COUNT, MODE_LIFE, TABLE, TERMS, WINDOW } from '../kernel/layout';

/** Parts of the inner loop. They are static methods because TypeScript tools accept `@inline` only there. */
class Inline {
  /** The second row of `upper` and the first of `lower`. */
  @inline
  static between(upper: v128, lower: v128): v128 {
    return i64x2.shuffle(upper, lower, 1, 2);
  }

  /** a + b·c, in arithmetic modulo 2. */
  @inline
  static plusProduct(a: v128, b: v128, c: v128): v128 {
    return v128.xor(a, v128.and(b, c));
  }

  @inline
  static coefficient(term: i32): v128 {
    return v128.load(load<i32>(TERMS + term * 4) * 16, COEFFICIENTS);
  }

  /** Adds up the eight neighbours with bit-sliced adders. `isLife` is a constant wherever this is inlined. */
  @inline
  static stepByCount(from: usize, to: usize, isLife: bool): void {
    const term0 = load<i32>(TERMS) * 16;
    const term1 = load<i32>(TERMS + 4) * 16;
    const term2 = load<i32>(TERMS + 8) * 16;
    const term3 = load<i32>(TERMS + 12) * 16;
    const term4 = load<i32>(TERMS + 16) * 16;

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
      const outerTwos = v128.xor(above2, below2);
      const innerTwos = v128.xor(beside2, carry);
      const twos = v128.xor(outerTwos, innerTwos);
      if (isLife) {
        const underFour = v128.xor(v128.or(above2, below2), v128.or(beside2, carry));
        v128.store(at, v128.and(v128.and(twos, underFour), v128.or(ones, self)));
      } else {
        v128.store(COEFFICIENTS + 16, v128.not(self));
        v128.store(COEFFICIENTS + 32, self);
        const outerFours = v128.and(above2, below2);
        const innerFours = v128.and(beside2, carry);
        const fours = v128.or(v128.xor(outerFours, innerFours), v128.and(outerTwos, innerTwos));
        const low = Inline.plusProduct(
          Inline.plusProduct(v128.load(term0, COEFFICIENTS), ones, v128.load(term1, COEFFICIENTS)),
          twos,
          Inline.plusProduct(v128.load(term2, COEFFICIENTS), ones, v128.load(term3, COEFFICIENTS)),
        );
        const high = Inline.plusProduct(
          Inline.plusProduct(v128.load(term4, COEFFICIENTS), ones, Inline.coefficient(5)),
          twos,
          Inline.plusProduct(Inline.coefficient(6), ones, Inline.coefficient(7)),
        );
        v128.store(
          at,
          Inline.plusProduct(
            Inline.plusProduct(low, fours, high),
            v128.and(outerFours, innerFours),
            Inline.coefficient(8),
          ),
        );
      }
      upper = lower;
      upperPair1 = lowerPair1;
      upperPair2 = lowerPair2;
      above1 = below1;
      above2 = below2;
    }
  }
}

function stepByTable(from: usize, to: usize): void {
  for (let at = from; at < to; at += 8) {
    let above = load<u64>(at);
    let own = load<u64>(at, 8);
    let below = load<u64>(at, 16);
    let next: u64 = 0;
    for (let shift: u64 = 1; (above | own | below) !== 0; shift += 4) {
      const code = ((above as u32) & 63) | (((own as u32) & 63) << 6) | (((below as u32) & 63) << 12);
      next |= (load<u8>(code, TABLE) as u64) << shift;
      above >>= 4;
      own >>= 4;
      below >>= 4;
    }
    store<u64>(at, next);
  }
}

/** Advances a window of an even number of `rows`. Each generation spoils one more cell at every edge. */
export function runWindow(rows: i32, generations: i32): void {
  const mode = load<i32>(MODE);
  let end: usize = WINDOW + rows * 8;
  // Only the rows from `first` to `last` can hold live cells.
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
    if (mode === MODE_LIFE) Inline.stepByCount(first, last, true);
    else if (mode === MODE_COUNT) Inline.stepByCount(first, last, false);
    else stepByTable(first, last);
  }
}
