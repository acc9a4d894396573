// Larger than Life's `Sweep` in SIMD, on sums of 16 or 32 bits that may wrap. A module of its own, loaded with its
// engine. See ../../engines/larger/wasm-judge.ts, which lays out the memory.

let width = 0;
let range = 0;
let worth = 0;
/** Pairs of how far back a tap lies, and its weight. */
let taps = 0;
/** Pairs of how far back a running sum reaches, and where its past is kept. */
let sums = 0;
/** Pairs of an interval's first sum, and how many more it has. */
let births = 0;
let survivals = 0;
let listsEnd = 0;
let row = 0;
let worths = 0;
let cells = 0;
let verdicts = 0;

export function setLists(tapsAt: i32, sumsAt: i32, birthsAt: i32, survivalsAt: i32, end: i32): void {
  taps = tapsAt;
  sums = sumsAt;
  births = birthsAt;
  survivals = survivalsAt;
  listsEnd = end;
}

export function setAreas(rowAt: i32, worthsAt: i32, cellsAt: i32, verdictsAt: i32): void {
  row = rowAt;
  worths = worthsAt;
  cells = cellsAt;
  verdicts = verdictsAt;
}

export function setShape(columns: i32, reach: i32, liveWorth: i32): void {
  width = columns;
  range = reach;
  worth = liveWorth;
}

function unpack(from: i32, to: i32): void {
  const bits = i32x4(0x08040201, 0x80402010, 0x08040201, 0x80402010);
  const value = i8x16.splat(<i8>worth);
  for (const end = to + width; to < end; to += 32, from += 4) {
    const word = v128.load32_splat(from);
    const low = i8x16.shuffle(word, word, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
    const high = i8x16.shuffle(word, word, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3);
    v128.store(to, v128.and(i8x16.eq(v128.and(low, bits), bits), value));
    v128.store(to, v128.and(i8x16.eq(v128.and(high, bits), bits), value), 16);
  }
}

/** Static methods, because TypeScript tools accept `@inline` only there. */
class Inline {
@inline
static weighed<T>(at: i32, weight: v128): v128 {
  if (sizeof<T>() === 2) return i16x8.mul(v128.load8x8_s(at), weight);
  return i32x4.mul(i32x4.extend_low_i16x8_s(v128.load8x8_s(at)), weight);
}

/** A bit for each of 16 sums: whether it is at most `more` above `first`. */
@inline
static within<T>(at: i32, first: v128, more: v128): i32 {
  // Sums come with their top bit flipped by `first`, since only signed comparison is one instruction.
  const a = v128.gt<T>(v128.sub<T>(v128.load(at), first), more);
  const b = v128.gt<T>(v128.sub<T>(v128.load(at, 16), first), more);
  if (sizeof<T>() === 2) return i8x16.bitmask(i8x16.narrow_i16x8_s(a, b)) ^ 0xffff;
  const c = v128.gt<T>(v128.sub<T>(v128.load(at, 32), first), more);
  const d = v128.gt<T>(v128.sub<T>(v128.load(at, 48), first), more);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d))) ^ 0xffff;
}

}

function addTaps<T>(start: i32): void {
  const first = row;
  const columns = width;
  for (let tap = taps; tap < sums && (tap === taps || load<i32>(tap) < start); tap += 32) {
    const a = worths + max(0, start - load<i32>(tap));
    const b = worths + max(0, start - load<i32>(tap, 8));
    const c = worths + max(0, start - load<i32>(tap, 16));
    const d = worths + max(0, start - load<i32>(tap, 24));
    const p = v128.splat<T>(load<T>(tap, 4));
    const q = v128.splat<T>(load<T>(tap, 12));
    const r = v128.splat<T>(load<T>(tap, 20));
    const s = v128.splat<T>(load<T>(tap, 28));
    // The first group replaces the last row's sums.
    const kept = i32x4.splat(tap === taps ? 0 : -1);
    for (let x = 0, at = first; x < columns; x += 16 / sizeof<T>(), at += 16) {
      const near = v128.add<T>(Inline.weighed<T>(a + x, p), Inline.weighed<T>(b + x, q));
      const far = v128.add<T>(Inline.weighed<T>(c + x, r), Inline.weighed<T>(d + x, s));
      v128.store(at, v128.add<T>(v128.and(v128.load(at), kept), v128.add<T>(near, far)));
    }
  }
}

/** A running sum that reaches back 2, 4 or 8 bytes, and so within a vector. Its past is one vector. */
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

function judge<T>(list: i32, end: i32, to: i32): void {
  const top = 1 << (8 * <i32>sizeof<T>() - 1);
  const half = 16 * <i32>sizeof<T>();
  const rowEnd = row + width * <i32>sizeof<T>();
  for (; list < end; list += 8) {
    const first = v128.splat<T>(<T>(load<i32>(list) ^ top));
    const more = v128.splat<T>(<T>(load<i32>(list, 4) ^ top));
    for (let at = row + 2 * range * <i32>sizeof<T>(), word = to; at + 2 * half <= rowEnd; at += 2 * half, word += 8)
      store<i32>(word, load<i32>(word) ^ Inline.within<T>(at, first, more) ^ (Inline.within<T>(at + half, first, more) << 16));
  }
}

function sweep<T>(firstRow: i32, endRow: i32): void {
  for (let y = firstRow; y < endRow; y++) {
    unpack(cells + y * (width >> 3), worths + (y + 1) * width);
    addTaps<T>((y + 1) * width);
    for (let sum = sums; sum < births; sum += 8) {
      const bytes = load<i32>(sum) * <i32>sizeof<T>();
      if (bytes < 16) sumAcross<T>(bytes, load<i32>(sum, 4));
      else sumDown<T>(bytes, load<i32>(sum, 4));
    }
    if (y < 2 * range) continue;
    const to = verdicts + (y - 2 * range) * ((width - 2 * range) >> 5) * 8;
    judge<T>(births, survivals, to);
    judge<T>(survivals, listsEnd, to + 4);
  }
}

/** Flips the verdict of each cell whose sum is accepted. */
export function sweepRows(firstRow: i32, endRow: i32, sumBytes: i32): void {
  if (sumBytes === 2) sweep<i16>(firstRow, endRow);
  else sweep<i32>(firstRow, endRow);
}
