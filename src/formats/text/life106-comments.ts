// LifeViewer takes every digit of a Life 1.06 file for a coordinate, even in a comment. So comments are written with
// Unicode's monospace digits, which look the same to a person.
const MONOSPACE_ZERO = 0x1d7f6;

/** Starts the comment that records a grid under Life. An `#R` line cannot be used, as it would have plain digits. */
export const GRID_FIELD = '#D Rule and grid: ';

export const withMonospaceDigits = (text: string): string =>
  text.replace(/\d/g, (digit) => String.fromCodePoint(MONOSPACE_ZERO + Number(digit)));

export const withPlainDigits = (text: string): string =>
  text.replace(/[\u{1d7f6}-\u{1d7ff}]/gu, (digit) => String((digit.codePointAt(0) ?? 0) - MONOSPACE_ZERO));
