import { CELLS_SHIFT, COUNT, LENGTH, LONGEST_RUN, MOVES, PAIR_KINDS, STOPS, TAKES_FIRST } from './run-moves.ts';

const MAX_WORDS = 256;
/** The text is turned into bytes this much at a time, so that a large file is not in memory twice. */
const CHUNK_BYTES = 65_536;

const isDigit = (code: number) => code >= 48 && code <= 57;
const isBlank = (code: number) => code > 0 && code <= 32;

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
  private readonly halves = new Uint16Array(this.words.buffer);
  private readonly encoder = new TextEncoder();
  /** A byte for each character from `chunkStart` on, and then two zeros to stop at. */
  private readonly chunk: Uint8Array;
  private readonly pairs: DataView;
  private chunkStart = -Infinity;

  constructor(private readonly text: string) {
    this.chunk = new Uint8Array(Math.min(text.length, CHUNK_BYTES) + 2);
    this.pairs = new DataView(this.chunk.buffer);
  }

  /**
   * Scans from `start`, which must not be before an earlier start. Returns the index of the first symbol that it did
   * not take: a rare one, a long run, or one that does not fit in `words` or in the chunk.
   */
  scan(start: number, countSoFar: number): number {
    const first = Math.min(start, this.text.length);
    this.cells = 0;
    if (countSoFar > LONGEST_RUN) return this.finishCount(first, countSoFar);
    if (first >= this.chunkStart + CHUNK_BYTES) this.loadChunk(first);
    const { pairs, halves, chunkStart } = this;
    let at = first - chunkStart;
    let move = countSoFar << 8;
    let half = 0;
    let filled = 0;
    let cells = 0;
    do {
      move = MOVES[(move & COUNT) | PAIR_KINDS[pairs.getUint16(at, true)]];
      at += 2;
      cells |= (move >>> CELLS_SHIFT) << filled;
      filled += move & LENGTH;
      halves[half] = cells;
      half += filled >> 4;
      cells >>= filled & 16;
      filled &= 15;
    } while ((move & STOPS) === 0 && half < MAX_WORDS * 2);
    if (move & STOPS) at -= move & TAKES_FIRST ? 1 : 2;
    halves[half] = cells;
    halves[half + 1] = 0;
    this.cells = half * 16 + filled;
    return this.finishCount(chunkStart + at, (move & COUNT) >> 8);
  }

  private loadChunk(start: number): void {
    const { chunk, encoder } = this;
    const part = this.text.slice(start, start + CHUNK_BYTES);
    const { read, written } = encoder.encodeInto(part, chunk);
    // Each character must be one byte, so that indexes agree with the text.
    if (read !== part.length || written !== read) encoder.encodeInto(part.replace(/[\u0080-\uffff]/g, '?'), chunk);
    chunk.fill(0, part.length);
    this.chunkStart = start;
  }

  /** Reads the rest of a count that the loop has left. It uses a double, so that no length overflows. */
  private finishCount(start: number, countSoFar: number): number {
    const { text } = this;
    let at = start;
    this.count = countSoFar;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isDigit(code)) this.count = this.count * 10 + code - 48;
      else if (!isBlank(code)) break;
    }
    return at;
  }
}
