const MAX_WORDS = 256;
const LONGEST_RUN = 16;

// `MOVES[count << 8 | byte]` says what a byte does after a pending count. The low five bits are the length of the run
// that it ends. Bits 8 to 12 are the next pending count, and the upper half has the run's cells. `STOP` ends the scan.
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
  if (isBlank(byte)) return count << 8;
  const next = count * 10 + byte - 48;
  return isDigit(byte) && next <= LONGEST_RUN ? next << 8 : STOP;
});

/**
 * Reads the common part of an RLE body, short runs of `b` and `o`, into words of cells. In a soup it is unpredictable
 * whether a digit or a letter comes next, so the loop uses a table and does not branch on that.
 */
export class RunScanner {
  readonly words = new Int32Array(MAX_WORDS + 2);
  /** How many cells of `words` the last scan filled. */
  cells = 0;
  /** The count before the symbol that the last scan stopped at, or 0. */
  count = 0;
  private readonly bytes: Uint8Array;
  private readonly halves = new Uint16Array(this.words.buffer);

  constructor(text: string) {
    // Keep one byte for each character, so that indexes agree with the text, and a final 0 to stop at.
    this.bytes = new Uint8Array(text.length + 1);
    const encoder = new TextEncoder();
    const { read, written } = encoder.encodeInto(text, this.bytes);
    if (read !== text.length || written !== read)
      encoder.encodeInto(text.replace(/[\u0080-\uffff]/g, '?'), this.bytes.fill(0));
  }

  /**
   * Scans from `start`. Returns the index of the first symbol that it did not take: a rare one, a long run, or one that
   * does not fit in `words`.
   */
  scan(start: number, countSoFar: number): number {
    const { bytes, halves } = this;
    let at = Math.min(start, bytes.length - 1);
    this.cells = 0;
    if (countSoFar > LONGEST_RUN) return this.finishCount(at, countSoFar);
    let row = countSoFar << 8;
    let half = 0;
    let filled = 0;
    let cells = 0;
    for (; half < MAX_WORDS * 2; at++) {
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

  /** Reads the rest of a count that is too long for the table. It uses a double, so that no length overflows. */
  private finishCount(start: number, countSoFar: number): number {
    const { bytes } = this;
    let at = start;
    this.count = countSoFar;
    for (; isDigit(bytes[at]) || isBlank(bytes[at]); at++)
      if (isDigit(bytes[at])) this.count = this.count * 10 + bytes[at] - 48;
    return at;
  }
}
