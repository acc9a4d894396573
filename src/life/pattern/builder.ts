import { bitRange, seededRandom } from '../bits.ts';
import { PatternError } from '../errors.ts';
import type { Point, Rect } from '../geometry.ts';
import {
  branch,
  EMPTY,
  leaf,
  LEAF_LEVEL,
  LEAF_SIDE,
  LEAF_WORDS,
  translate,
  type BlockSink,
  type Node,
  type Pattern,
} from './pattern.ts';

/** The most 64 × 64 tiles, and the most nodes above them, that input may ask for: about 400 MB together. */
export const MAX_LEAVES = 400_000;
export const MAX_BRANCHES = 1_000_000;

export const tooManyTiles = (): PatternError =>
  new PatternError(
    `The pattern is too large or too scattered: the limit is ${MAX_LEAVES.toLocaleString('en-US')} tiles of 64 × 64 cells.`,
  );

interface Placed {
  column: number;
  row: number;
  node: Node;
}

/** Gathers live cells, in any order, into a `Pattern`. Coordinates must be safe integers. */
export class PatternBuilder implements BlockSink {
  private readonly rows = new Map<number, Map<number, Int32Array>>();
  private leaves = 0;
  private lastColumn = NaN;
  private lastRow = NaN;
  private lastBits: Int32Array = new Int32Array(0);

  /** Builders of untrusted input are `limited`, and throw a `PatternError` before memory runs out. */
  constructor(private readonly limited = true) {}

  /** Sets the cells of `word`, whose lowest bit is the cell at (x, y). */
  addWord(x: number, y: number, word: number): void {
    const shift = x & 31;
    const low = word << shift;
    const high = shift === 0 ? 0 : word >>> (32 - shift);
    if (low !== 0) this.addAlignedWord(x - shift, y, low);
    if (high !== 0) this.addAlignedWord(x - shift + 32, y, high);
  }

  addRun(x: number, y: number, length: number): void {
    if (length > MAX_LEAVES * LEAF_SIDE) throw tooManyTiles();
    for (let done = 0; done < length; done += 32) this.addWord(x + done, y, bitRange(0, length - done));
  }

  addBlock(x: number, y: number, words: Int32Array, at: number, stride: number, rows: number): void {
    const shift = x & 31;
    // Column by column, so that successive words land in the same leaf.
    for (let column = 0; column <= stride; column++) {
      for (let row = 0, i = at + column; row < rows; row++, i += stride) {
        const own = column < stride ? words[i] << shift : 0;
        const carried = column > 0 && shift > 0 ? words[i - 1] >>> (32 - shift) : 0;
        if ((own | carried) !== 0) this.addAlignedWord(x - shift + 32 * column, y + row, own | carried);
      }
    }
  }

  finish(): Pattern {
    const placed: Placed[] = [];
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const [row, columns] of this.rows) {
      for (const [column, bits] of columns) {
        placed.push({ column, row, node: leaf(bits) });
        left = Math.min(left, column);
        right = Math.max(right, column);
      }
      top = Math.min(top, row);
      bottom = Math.max(bottom, row);
    }
    if (placed.length === 0) return EMPTY;
    let depth = 0;
    while (2 ** depth <= Math.max(right - left, bottom - top)) depth++;

    let branches = 0;
    const assemble = (items: Placed[], size: number, column: number, row: number): Node => {
      if (items.length === 0) return null;
      if (size === 1) return items[0].node;
      if (++branches > MAX_BRANCHES && this.limited) throw tooManyTiles();
      const half = size / 2;
      const quadrants: Placed[][] = [[], [], [], []];
      for (const item of items) {
        quadrants[(item.column >= column + half ? 1 : 0) + (item.row >= row + half ? 2 : 0)].push(item);
      }
      return branch(
        quadrants.map((inside, q) => assemble(inside, half, column + (q & 1) * half, row + (q >> 1) * half)),
      );
    };
    const root = assemble(placed, 2 ** depth, left, top);
    return { root, level: LEAF_LEVEL + depth, x: BigInt(left * LEAF_SIDE), y: BigInt(top * LEAF_SIDE) };
  }

  private addAlignedWord(x: number, y: number, word: number): void {
    const column = Math.floor(x / LEAF_SIDE);
    const row = Math.floor(y / LEAF_SIDE);
    if (column !== this.lastColumn || row !== this.lastRow) this.moveTo(column, row);
    this.lastBits[(y & 63) * 2 + ((x >> 5) & 1)] |= word;
  }

  private moveTo(column: number, row: number): void {
    let columns = this.rows.get(row);
    if (!columns) this.rows.set(row, (columns = new Map<number, Int32Array>()));
    let bits = columns.get(column);
    if (!bits) {
      if (++this.leaves > MAX_LEAVES && this.limited) throw tooManyTiles();
      columns.set(column, (bits = new Int32Array(LEAF_WORDS)));
    }
    this.lastColumn = column;
    this.lastRow = row;
    this.lastBits = bits;
  }
}

export function patternOf(cells: Iterable<Point>): Pattern {
  const builder = new PatternBuilder();
  for (const { x, y } of cells) builder.addWord(x, y, 1);
  return builder.finish();
}

/** Fills a rectangle so that each cell is alive with probability `density`, to the nearest 1/256. */
export function randomPattern({ x, y, width, height }: Rect, density: number, seed: number): Pattern {
  if (Math.ceil(width / LEAF_SIDE) * Math.ceil(height / LEAF_SIDE) > MAX_LEAVES) throw tooManyTiles();
  const random = seededRandom(seed);
  const odds = Math.min(255, Math.round(density * 256));
  const builder = new PatternBuilder();
  for (let column = 0; column < width; column += 32) {
    const inside = bitRange(0, width - column);
    for (let row = 0; row < height; row++) {
      // Each binary digit of the odds either halves the chance of death or halves the chance of life.
      let word = 0;
      for (let digit = 1; digit < 256; digit <<= 1) {
        const coins = (random() * 2 ** 32) | 0;
        word = odds & digit ? word | coins : word & coins;
      }
      builder.addWord(column, row, word & inside);
    }
  }
  return translate(builder.finish(), x, y);
}
