// Small helpers for bit masks and arithmetic.

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest set bit, or -1 if there is none. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** A 32-bit mask of the bits from `from` up to but not including `to`. Either bound may lie outside 0 to 32. */
export function bitRange(from: number, to: number): number {
  if (to <= 0 || from >= 32 || from >= to) return 0;
  return (from <= 0 ? -1 : -1 << from) & (to >= 32 ? -1 : ~(-1 << to));
}

export const bitLength = (value: bigint): number => (value === 0n ? 0 : value.toString(2).length);
export const minBigInt = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const maxBigInt = (a: bigint, b: bigint): bigint => (a > b ? a : b);
export const modulo = (value: number, size: number): number => ((value % size) + size) % size;
export const greatestCommonDivisor = (a: number, b: number): number => (b === 0 ? a : greatestCommonDivisor(b, a % b));
/** The least common multiple of two periods. */
export const commonPeriod = (a: number, b: number): number => (a * b) / greatestCommonDivisor(a, b);
export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** A seeded stream of numbers in [0, 1): a Weyl sequence through an integer hash. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}
