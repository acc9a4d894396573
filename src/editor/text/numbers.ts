// The formats are made once, since the counters are written at every frame.
const compactTo = (digits: number) =>
  new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: digits });
const EXACT = new Intl.NumberFormat('en-US');
const COMPACT = compactTo(0);
const COMPACT_TENTHS = compactTo(1);

export const formatCount = (count: bigint | number): string => EXACT.format(count);

/** A count with its noun, such as "1 cell" or "1,200 cells". */
export const countOf = (count: bigint | number, noun: string): string =>
  `${formatCount(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;

/** Formats a number briefly and approximately: 950, 12.3K, 4.5e18. */
export const formatRoughly = (value: number): string =>
  value >= 1e15 ? value.toExponential(1).replace('+', '') : (value >= 1000 ? COMPACT_TENTHS : COMPACT).format(value);
