// Larger than Life's `RowSweep` in SIMD, on sums of 16 or 32 bits that may wrap. It is a Wasm module of its own, loaded
// with its engine. See ../../engines/larger/wasm-larger.ts, which lays out the memory and sets the addresses below.

/** A sum that no square reaches, which stands in for an empty list of intervals. */
const NO_SQUARE_SUM = 0x7fff;

let width = 0;
let range = 0;
let liveWeight = 0;
/** The address of the taps: pairs of how far back a tap lies, and its weight. */
let taps = 0;
/** The address of the running sums: pairs of how far back one looks, and where its past values are kept. */
let sums = 0;
/** The addresses of the accepted intervals: pairs of an interval's first sum, and how many more it has. */
let births = 0;
let survivals = 0;
let listsEnd = 0;
let row = 0;
let weights = 0;
let cells = 0;
let verdicts = 0;

/** Reads the variables above from 12 words, in their order. */
export function setSweep(at: i32): void {
  width = load<i32>(at);
  range = load<i32>(at, 4);
  liveWeight = load<i32>(at, 8);
  taps = load<i32>(at, 12);
  sums = load<i32>(at, 16);
  births = load<i32>(at, 20);
  survivals = load<i32>(at, 24);
  listsEnd = load<i32>(at, 28);
  row = load<i32>(at, 32);
  weights = load<i32>(at, 36);
  cells = load<i32>(at, 40);
  verdicts = load<i32>(at, 44);
}

/** Expands a row of bits to a byte per cell, which is `liveWeight` for a live cell. */
function unpack(from: i32, to: i32): void {
  const bits = i32x4(0x08040201, 0x80402010, 0x08040201, 0x80402010);
  const value = i8x16.splat(<i8>liveWeight);
  for (const end = to + width; to < end; to += 32, from += 4) {
    const word = v128.load32_splat(from);
    const low = i8x16.shuffle(word, word, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
    const high = i8x16.shuffle(word, word, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3);
    v128.store(to, v128.and(i8x16.eq(v128.and(low, bits), bits), value));
    v128.store(to, v128.and(i8x16.eq(v128.and(high, bits), bits), value), 16);
  }
}

/** Helpers of the sweep. They are static methods because TypeScript tools accept `@inline` only there. */
class SweepOps {
  @inline
  static lastByte(bytes: v128): v128 {
    return i8x16.swizzle(bytes, i8x16(15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15));
  }

  @inline
  static weighed<T>(at: i32, weight: v128): v128 {
    if (sizeof<T>() === 2) return i16x8.mul(v128.load8x8_s(at), weight);
    return i32x4.mul(i32x4.extend_low_i16x8_s(v128.load8x8_s(at)), weight);
  }

  /** How many more cells enter 16 squares than leave, from the tallies at their two sides. It fits a signed byte. */
  @inline
  static change(entering: i32, leaving: i32, side: i32): v128 {
    const gained = i8x16.sub(v128.load(entering + side), v128.load(entering));
    return i8x16.sub(gained, i8x16.sub(v128.load(leaving + side), v128.load(leaving)));
  }

  /** Splats a value with its top bit flipped, so that a signed comparison, which is faster, acts as an unsigned one. */
  @inline
  static flipped<T>(value: i32): v128 {
    return v128.splat<T>(<T>(value ^ (1 << (8 * <i32>sizeof<T>() - 1))));
  }

  @inline
  static outside(a: v128, b: v128, first: v128, more: v128): i32 {
    return i8x16.bitmask(
      i8x16.narrow_i16x8_s(i16x8.gt_s(i16x8.sub(a, first), more), i16x8.gt_s(i16x8.sub(b, first), more)),
    );
  }

  /** A bit for each of 16 sums: whether it is at most `more` above `first`. */
  @inline
  static within<T>(at: i32, first: v128, more: v128): i32 {
    if (sizeof<T>() === 2) return SweepOps.outside(v128.load(at), v128.load(at, 16), first, more) ^ 0xffff;
    const a = v128.gt<T>(v128.sub<T>(v128.load(at), first), more);
    const b = v128.gt<T>(v128.sub<T>(v128.load(at, 16), first), more);
    const c = v128.gt<T>(v128.sub<T>(v128.load(at, 32), first), more);
    const d = v128.gt<T>(v128.sub<T>(v128.load(at, 48), first), more);
    return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d))) ^ 0xffff;
  }
}

function addTaps<T>(start: i32): void {
  const first = row;
  const columns = width;
  for (let tap = taps; tap < sums && (tap === taps || load<i32>(tap) < start); tap += 32) {
    const a = weights + max(0, start - load<i32>(tap));
    const b = weights + max(0, start - load<i32>(tap, 8));
    const c = weights + max(0, start - load<i32>(tap, 16));
    const d = weights + max(0, start - load<i32>(tap, 24));
    const p = v128.splat<T>(load<T>(tap, 4));
    const q = v128.splat<T>(load<T>(tap, 12));
    const r = v128.splat<T>(load<T>(tap, 20));
    const s = v128.splat<T>(load<T>(tap, 28));
    // The first group replaces the last row's sums.
    const kept = i32x4.splat(tap === taps ? 0 : -1);
    for (let x = 0, at = first; x < columns; x += 16 / sizeof<T>(), at += 16) {
      const near = v128.add<T>(SweepOps.weighed<T>(a + x, p), SweepOps.weighed<T>(b + x, q));
      const far = v128.add<T>(SweepOps.weighed<T>(c + x, r), SweepOps.weighed<T>(d + x, s));
      v128.store(at, v128.add<T>(v128.and(v128.load(at), kept), v128.add<T>(near, far)));
    }
  }
}

/**
 * A running sum that looks back 2, 4 or 8 bytes, and so within a vector. One vector at `past` carries it to the next
 * row.
 */
function sumAcross<T>(bytes: i32, past: i32): void {
  const zero = i32x4.splat(0);
  let carry = v128.load(past);
  for (let at = row, end = row + width * sizeof<T>(); at < end; at += 16) {
    let sum = v128.load(at);
    if (bytes === 2) sum = v128.add<T>(sum, v128.shuffle<i16>(zero, sum, 7, 8, 9, 10, 11, 12, 13, 14));
    if (bytes <= 4) sum = v128.add<T>(sum, v128.shuffle<i32>(zero, sum, 3, 4, 5, 6));
    sum = v128.add<T>(sum, v128.shuffle<i64>(zero, sum, 1, 2));
    v128.store(at, v128.add<T>(sum, carry));
    if (bytes === 2) sum = v128.shuffle<i16>(sum, sum, 7, 7, 7, 7, 7, 7, 7, 7);
    else if (bytes === 4) sum = v128.shuffle<i32>(sum, sum, 3, 3, 3, 3);
    else sum = v128.shuffle<i64>(sum, sum, 1, 1);
    carry = v128.add<T>(carry, sum);
  }
  v128.store(past, carry);
}

function sumDown<T>(bytes: i32, past: i32): void {
  const first = row;
  const length = width * <i32>sizeof<T>();
  // Straight down, each sum can take the place of the one above it.
  const present = bytes === length ? past : past + bytes;
  for (let x = 0; x < length; x += 16) {
    const sum = v128.add<T>(v128.load(first + x), v128.load(past + x));
    v128.store(first + x, sum);
    v128.store(present + x, sum);
  }
  if (present !== past) memory.copy(past, past + length, bytes);
}

/** Flips the verdict bit of each cell in the row whose sum is in one of the intervals from `list` to `end`. */
function flipAccepted<T>(list: i32, end: i32, to: i32): void {
  const half = 16 * <i32>sizeof<T>();
  const rowEnd = row + width * <i32>sizeof<T>();
  for (; list < end; list += 8) {
    const first = SweepOps.flipped<T>(load<i32>(list));
    const more = SweepOps.flipped<T>(load<i32>(list, 4));
    for (let at = row + 2 * range * <i32>sizeof<T>(), word = to; at + 2 * half <= rowEnd; at += 2 * half, word += 8)
      store<i32>(
        word,
        load<i32>(word) ^ SweepOps.within<T>(at, first, more) ^ (SweepOps.within<T>(at + half, first, more) << 16),
      );
  }
}

/** The address for the verdicts that row `y` completes, or 0 if it completes none. */
function verdictsOf(y: i32): i32 {
  return y < 2 * range ? 0 : verdicts + (y - 2 * range) * ((width - 2 * range) >> 5) * 8;
}

function sweep<T>(firstRow: i32, endRow: i32): void {
  for (let y = firstRow; y < endRow; y++) {
    unpack(cells + y * (width >> 3), weights + (y + 1) * width);
    addTaps<T>((y + 1) * width);
    for (let sum = sums; sum < births; sum += 8) {
      const bytes = load<i32>(sum) * <i32>sizeof<T>();
      if (bytes < 16) sumAcross<T>(bytes, load<i32>(sum, 4));
      else sumDown<T>(bytes, load<i32>(sum, 4));
    }
    const to = verdictsOf(y);
    if (to === 0) continue;
    flipAccepted<T>(births, survivals, to);
    flipAccepted<T>(survivals, listsEnd, to + 4);
  }
}

/**
 * Fills a table at address 0 with 32 bytes for each byte of cells: 8 zeros, then the tally at each of the 8 cells, then
 * the total 8 times. A tally is the number of live cells up to and including one.
 */
export function tabulateTallies(): void {
  for (let byte = 0; byte < 256; byte++)
    for (let i = 0; i < 16; i++) store<u8>(byte * 32 + i, <u8>popcnt(byte & ((2 << i) - 1)), 8);
}

/** Writes the tally at each cell of a row, modulo 256 and counted on from the byte before `to`. */
function tally(from: i32, to: i32): void {
  let carry = v128.load8_splat(to - 1);
  for (const end = to + width; to < end; to += 32, from += 4) {
    const low = i8x16.add(v128.load((<i32>load<u8>(from)) << 5, 8), v128.load((<i32>load<u8>(from, 1)) << 5));
    const high = i8x16.add(v128.load((<i32>load<u8>(from, 2)) << 5, 8), v128.load((<i32>load<u8>(from, 3)) << 5));
    carry = i8x16.add(low, carry);
    v128.store(to, carry);
    carry = i8x16.add(high, SweepOps.lastByte(carry));
    v128.store(to, carry, 16);
    carry = SweepOps.lastByte(carry);
  }
}

/**
 * Moves every square's sum down a row. Unless `to` is 0, it also writes the verdicts for the first interval of each
 * list, which is all that most rules have.
 */
function slide(entering: i32, leaving: i32, to: i32): void {
  const side = 2 * range + 1;
  const firstBirth = SweepOps.flipped<i16>(births < survivals ? load<i32>(births) : NO_SQUARE_SUM);
  const moreBirths = SweepOps.flipped<i16>(births < survivals ? load<i32>(births, 4) : 0);
  const firstSurvival = SweepOps.flipped<i16>(survivals < listsEnd ? load<i32>(survivals) : NO_SQUARE_SUM);
  const moreSurvivals = SweepOps.flipped<i16>(survivals < listsEnd ? load<i32>(survivals, 4) : 0);
  const end = entering + ((width - 2 * range) & -32);
  for (let at = row + 4 * range; entering < end; entering += 32, leaving += 32, at += 64) {
    const low = SweepOps.change(entering, leaving, side);
    const high = SweepOps.change(entering + 16, leaving + 16, side);
    const a = i16x8.add(v128.load(at), i16x8.extend_low_i8x16_s(low));
    const b = i16x8.add(v128.load(at, 16), i16x8.extend_high_i8x16_s(low));
    const c = i16x8.add(v128.load(at, 32), i16x8.extend_low_i8x16_s(high));
    const d = i16x8.add(v128.load(at, 48), i16x8.extend_high_i8x16_s(high));
    v128.store(at, a);
    v128.store(at, b, 16);
    v128.store(at, c, 32);
    v128.store(at, d, 48);
    if (to === 0) continue;
    const unborn =
      SweepOps.outside(a, b, firstBirth, moreBirths) | (SweepOps.outside(c, d, firstBirth, moreBirths) << 16);
    const dead =
      SweepOps.outside(a, b, firstSurvival, moreSurvivals) |
      (SweepOps.outside(c, d, firstSurvival, moreSurvivals) << 16);
    store<i32>(to, load<i32>(to) ^ ~unborn);
    store<i32>(to, load<i32>(to, 4) ^ ~dead, 4);
    to += 8;
  }
}

/**
 * The address of a row's tallies. Every empty row shares the row of zeros. The others take turns in a ring that stays
 * in the cache, and keeps a row and the byte before it until that row has left the squares.
 */
function talliesOf(y: i32): i32 {
  for (let at = cells + y * (width >> 3), end = at + (width >> 3); y >= 0 && at < end; at += 4)
    if (load<i32>(at) !== 0) return weights + (1 + (y % (2 * range + 3))) * width;
  return weights;
}

/**
 * Does what `sweepRows` does in half the time, for the Moore neighbourhood up to range 63. It keeps tallies at
 * `weights`.
 */
export function sweepSquares(firstRow: i32, endRow: i32): void {
  for (let y = firstRow; y < endRow; y++) {
    const entering = talliesOf(y);
    const leaving = talliesOf(y - 2 * range - 1);
    const to = verdictsOf(y);
    if (entering === leaving && y !== 2 * range) {
      // No sum changes, and so no verdict does.
      for (let at = verdictsOf(y - 1), step = to - at; at < to; at += 8) store<i64>(at + step, load<i64>(at));
      continue;
    }
    if (entering !== weights) tally(cells + y * (width >> 3), entering);
    slide((liveWeight > 0 ? entering : leaving) - 1, (liveWeight > 0 ? leaving : entering) - 1, to);
    if (to !== 0 && births + 8 < survivals) flipAccepted<i16>(births + 8, survivals, to);
    if (to !== 0 && survivals + 8 < listsEnd) flipAccepted<i16>(survivals + 8, listsEnd, to + 4);
  }
}

/** Flips the verdict of each cell whose sum is accepted. */
export function sweepRows(firstRow: i32, endRow: i32, sumBytes: i32): void {
  if (sumBytes === 2) sweep<i16>(firstRow, endRow);
  else sweep<i32>(firstRow, endRow);
}
