const MOST_WORDS = 256;
const LONGEST_RUN = 31;

// What a byte does: bits 0 to 3 are a digit's value, and the others are flags.
const DIGIT = 16;
const RUN = 32;
const LIVE = 64;
const STOP = 128;

function kindOf(byte: number): number {
  if (byte >= 48 && byte <= 57) return DIGIT | (byte - 48);
  if (byte === 98 || byte === 111) return byte === 111 ? RUN | LIVE : RUN;
  return byte > 0 && byte <= 32 ? 0 : STOP;
}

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
  private readonly kinds = Uint8Array.from({ length: 256 }, (_, byte) => kindOf(byte));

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
    const { bytes, kinds, words } = this;
    let cells = 0;
    let count = countSoFar;
    let word = 0;
    let at = Math.min(start, bytes.length - 1);
    for (; count <= LONGEST_RUN && cells < MOST_WORDS * 32; at++) {
      const kind = kinds[bytes[at]];
      if (kind === STOP) break;
      const isDigit = (kind << 27) >> 31;
      const isRun = (kind << 26) >> 31;
      const length = (count + ((count - 1) >>> 31)) & isRun;
      const run = ~(-1 << length) & ((kind << 25) >> 31);
      const filled = cells + length;
      const spills = ((cells >> 5) - (filled >> 5)) >> 31;
      word |= run << cells;
      words[cells >> 5] = word;
      word = (word & ~spills) | (((run >>> 1) >>> ~cells) & spills);
      cells = filled;
      count = (count + ((Math.imul(count, 9) + (kind & 15)) & isDigit)) & ~isRun;
    }
    words[cells >> 5] = word;
    this.cells = cells;
    return this.finishCount(at, count);
  }

  /** Here the count is a double, so that no length overflows. */
  private finishCount(start: number, countSoFar: number): number {
    const { bytes, kinds } = this;
    let at = start;
    this.count = countSoFar;
    for (; kinds[bytes[at]] < RUN; at++)
      if (kinds[bytes[at]] !== 0) this.count = this.count * 10 + (kinds[bytes[at]] & 15);
    return at;
  }
}
