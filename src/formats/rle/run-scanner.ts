const MOST_WORDS = 256;
const LONGEST_RUN = 16;

// A move is what a byte does after some count. It has the length of the run that it ends in its lowest bits, then the next
// count, where the table's rows are counted, and the run's cells in its upper half.
const LENGTH = 31;
const STOP = 128;
const COUNT = 31 << 8;

const isDigit = (byte: number) => byte >= 48 && byte <= 57;
const isBlank = (byte: number) => byte > 0 && byte <= 32;

const MOVES = Int32Array.from({ length: (LONGEST_RUN + 1) << 8 }, (_, place) => {
  const count = place >> 8;
  const byte = place & 255;
  const length = count || 1;
  if (byte === 98 || byte === 111) return length | (byte === 111 ? (2 ** length - 1) << 16 : 0);
  const next = isDigit(byte) ? count * 10 + byte - 48 : isBlank(byte) ? count : Infinity;
  return next <= LONGEST_RUN ? next << 8 : STOP;
});

/**
 * Reads the common part of an RLE body, short runs of `b` and `o`, into words of cells.
 * In a soup, whether a digit or a letter comes next is a coin toss, so the loop does not branch on it.
 */
export class RunScanner {
  readonly words = new Int32Array(MOST_WORDS + 2);
  /** How many cells of `words` the last scan filled. */
  cells = 0;
  /** The count before the symbol that it stopped at, or 0. */
  count = 0;
  private readonly bytes: Uint8Array;
  private readonly halves = new Uint16Array(this.words.buffer);

  constructor(text: string) {
    // One byte a character, so that indexes agree with the text, and a 0 to stop at.
    this.bytes = new Uint8Array(text.length + 1);
    const encoder = new TextEncoder();
    const { read, written } = encoder.encodeInto(text, this.bytes);
    if (read !== text.length || written !== read)
      encoder.encodeInto(text.replace(/[\u0080-\uffff]/g, '?'), this.bytes.fill(0));
  }

  /** Returns the index of the first symbol that it did not take: a rare one, a long run, or one that has no room. */
  scan(start: number, countSoFar: number): number {
    const { bytes, halves } = this;
    let at = Math.min(start, bytes.length - 1);
    this.cells = 0;
    if (countSoFar > LONGEST_RUN) return this.finishCount(at, countSoFar);
    let row = countSoFar << 8;
    let half = 0;
    let filled = 0;
    let cells = 0;
    for (; half < MOST_WORDS * 2; at++) {
      const move = MOVES[row | bytes[at]];
      if (move === STOP) break;
      row = move & COUNT;
      cells |= (move >>> 16) << filled;
      filled += move & LENGTH;
      halves[half] = cells;
      half += filled >> 4;
      cells >>= filled & 16;
      filled &= 15;
    }
    halves[half] = cells;
    halves[half + 1] = 0;
    this.cells = half * 16 + filled;
    return this.finishCount(at, row >> 8);
  }

  /** Here the count is a double, so that no length overflows. */
  private finishCount(start: number, countSoFar: number): number {
    const { bytes } = this;
    let at = start;
    this.count = countSoFar;
    for (; isDigit(bytes[at]) || isBlank(bytes[at]); at++)
      if (isDigit(bytes[at])) this.count = this.count * 10 + bytes[at] - 48;
    return at;
  }
}
