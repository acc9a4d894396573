import { PatternBuilder } from '../life/pattern/builder.ts';
import type { Pattern } from '../life/pattern/pattern.ts';
import { MAX_SPAN } from './limits.ts';
import type { SourceText } from './source.ts';

/** No search could take more undecided cells than this, so more are only read as dead. */
const MOST_UNDECIDED = 40_000;

/** Builds a pattern at a cursor that moves through rows of cells, as the run-length and picture formats do. */
export class RowWriter {
  private readonly builder = new PatternBuilder();
  private readonly undecidedCells = new PatternBuilder();
  private undecidedCount = 0;
  x = 0;
  y = 0;
  private left = 0;

  constructor(private readonly source: SourceText) {}

  startBlock(x: number, y: number): void {
    this.checkSpan(x);
    this.checkSpan(y);
    this.x = x;
    this.left = x;
    this.y = y;
  }

  run(length: number, state: number, index?: number): void {
    this.checkSpan(this.x + length, index);
    if (state > 0 && length === 1) this.builder.addWord(this.x, this.y, 1, state);
    else if (state > 0) this.source.onLine(() => this.builder.addRun(this.x, this.y, length, state), index);
    this.x += length;
  }

  /** Adds dead cells, and notes that they were left undecided. */
  undecidedRun(length: number, index: number): void {
    const { x, y } = this;
    this.run(length, 0, index);
    this.undecidedCount += length;
    if (this.undecidedCount <= MOST_UNDECIDED) this.undecidedCells.addRun(x, y, length, 1);
  }

  /** Null if there were no undecided cells, or too many. */
  finishUndecided(): Pattern | null {
    return this.undecidedCount > 0 && this.undecidedCount <= MOST_UNDECIDED ? this.undecidedCells.finish() : null;
  }

  /** Adds one live cell at (x, y), without moving the cursor. */
  cell(x: number, y: number, index?: number): void {
    this.checkSpan(x, index);
    this.checkSpan(y, index);
    this.builder.addWord(x, y, 1);
  }

  /** Adds `length` cells that are packed 32 to a word, lowest bit first. */
  words(words: Int32Array, length: number, index: number): void {
    this.checkSpan(this.x + length, index);
    this.builder.addRow(this.x, this.y, words, length);
    this.x += length;
  }

  endRows(count: number, index?: number): void {
    this.checkSpan(this.y + count, index);
    this.x = this.left;
    this.y += count;
  }

  /** Adds one row of a picture, in which `.` is dead and anything else alive. */
  picture(row: string): void {
    for (let start = 0; start < row.length; start += 32) {
      let word = 0;
      for (let i = start, end = Math.min(row.length, start + 32); i < end; i++)
        if (row.charCodeAt(i) !== 46) word |= 1 << i;
      this.builder.addWord(this.x + start, this.y, word);
    }
    this.endRows(1);
  }

  private checkSpan(coordinate: number, index?: number): void {
    if (!(Math.abs(coordinate) <= MAX_SPAN))
      this.source.fail('A run or position is too large: the limit is 2^49 cells.', index);
  }

  finish(): Pattern {
    return this.builder.finish();
  }
}
