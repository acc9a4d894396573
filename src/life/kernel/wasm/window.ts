// One generation of the scratch window, two rows to a vector.
// Each pass works in place and moves the cells up a row: row i becomes the next state of row i + 1.
import {
  COEFFICIENTS,
  HAS_0_1,
  HAS_4_5,
  HAS_8,
  PARTS,
  MODE,
  MODE_COUNT,
  MODE_LIFE,
  TABLE,
  TERMS,
  WINDOW,
} from '../layout';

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

  /** Where, from `COEFFICIENTS`, a term's coefficient is. */
  @inline
  static term(term: i32): usize {
    return load<i32>(TERMS + term * 4) * 16;
  }

  /** Two terms that differ by a factor of the count's lowest bit. */
  @inline
  static linear(even: usize, odd: usize, ones: v128): v128 {
    return Inline.plusProduct(v128.load(even, COEFFICIENTS), ones, v128.load(odd, COEFFICIENTS));
  }

  /** Adds up the eight neighbours with bit-sliced adders. `isLife` and `parts` are constants wherever this is inlined. */
  @inline
  static stepByCount(from: usize, to: usize, isLife: bool, parts: i32): void {
    const term0 = Inline.term(0);
    const term1 = Inline.term(1);
    const term2 = Inline.term(2);
    const term3 = Inline.term(3);
    const term6 = Inline.term(6);
    const term7 = Inline.term(7);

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
        let low = v128.and(twos, Inline.linear(term2, term3, ones));
        if (parts & HAS_0_1) low = v128.xor(low, Inline.linear(term0, term1, ones));
        let high = v128.and(twos, Inline.linear(term6, term7, ones));
        if (parts & HAS_4_5) high = v128.xor(high, Inline.linear(Inline.term(4), Inline.term(5), ones));
        let next = Inline.plusProduct(low, fours, high);
        if (parts & HAS_8)
          next = Inline.plusProduct(next, v128.and(outerFours, innerFours), v128.load(Inline.term(8), COEFFICIENTS));
        v128.store(at, next);
      }
      upper = lower;
      upperPair1 = lowerPair1;
      upperPair2 = lowerPair2;
      above1 = below1;
      above2 = below2;
    }
  }
}

/** A loop for each set of parts that a polynomial can have, since a test inside the loop costs what it saves. */
function stepByPolynomial(from: usize, to: usize): void {
  const parts = load<i32>(PARTS);
  if (parts === 0) Inline.stepByCount(from, to, false, 0);
  else if (parts === 1) Inline.stepByCount(from, to, false, 1);
  else if (parts === 2) Inline.stepByCount(from, to, false, 2);
  else if (parts === 3) Inline.stepByCount(from, to, false, 3);
  else if (parts === 4) Inline.stepByCount(from, to, false, 4);
  else if (parts === 5) Inline.stepByCount(from, to, false, 5);
  else if (parts === 6) Inline.stepByCount(from, to, false, 6);
  else Inline.stepByCount(from, to, false, 7);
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
    if (mode === MODE_LIFE) Inline.stepByCount(first, last, true, 0);
    else if (mode === MODE_COUNT) stepByPolynomial(first, last);
    else stepByTable(first, last);
  }
}
