import { bitRange, seededRandom } from '../bits.ts';
import { PatternError } from '../errors.ts';
import type { Cell, Rect } from '../geometry/geometry.ts';
import {
  branch,
  EMPTY,
  leaf,
  LEAF_LEVEL,
  LEAF_SIDE,
  LEAF_WORDS,
  planeBitsOf,
  planesFor,
  translate,
  type Node,
  type Pattern,
} from './pattern.ts';

/**
 * The most 64 × 64 tiles, and the most nodes above them, that input may ask for: about 300 MB together. A tile counts
 * once for each of its planes.
 */
export const MAX_LEAVES = 300_000;
const MAX_BRANCHES = 750_000;

const tooManyTiles = (): PatternError =>
  new PatternError(
    `The pattern is too large or too scattered: the limit is ${MAX_LEAVES.toLocaleString('en-US')} tiles of 64 × 64 cells.`,
  );

const tooManyBranches = (): PatternError =>
  new PatternError(
    `The pattern is too scattered: the limit is ${MAX_BRANCHES.toLocaleString('en-US')} tree nodes above its tiles.`,
  );

export function checkTreeSize(leaves: number, branches: number): void {
  if (leaves > MAX_LEAVES) throw tooManyTiles();
  if (branches > MAX_BRANCHES) throw tooManyBranches();
}

const LEAVES_A_SLAB = 64;

interface Placed {
  column: number;
  row: number;
  node: Node;
}

/** Leaves 2^n apart have ancestors of their own on n levels. Adding those up refuses a hopeless tree before it is built. */
function fewestBranches(placesOnOneAxis: Iterable<number>): number {
  const places = Float64Array.from(placesOnOneAxis).sort();
  return places.reduce(
    (sum, place, i) => sum + (i > 0 && place > places[i - 1] ? Math.floor(Math.log2(place - places[i - 1])) : 0),
    0,
  );
}

function parentsOf(nodes: readonly Placed[]): Placed[] {
  const families = new Map<number, Map<number, Node[]>>();
  for (const { column, row, node } of nodes) {
    const band = families.get(Math.floor(row / 2)) ?? new Map<number, Node[]>();
    const children = band.get(Math.floor(column / 2)) ?? [null, null, null, null];
    children[(column % 2) + (row % 2) * 2] = node;
    families.set(Math.floor(row / 2), band.set(Math.floor(column / 2), children));
  }
  const parents: Placed[] = [];
  for (const [row, band] of families)
    for (const [column, children] of band) parents.push({ column, row, node: branch(children) });
  return parents;
}

/** Gathers cells, in any order, into a `Pattern`. Coordinates must be safe integers, and no cell may get two states. */
export class PatternBuilder {
  private readonly rows = new Map<number, Map<number, Int32Array>>();
  private leaves = 0;
  private morePlanes = 0;
  private slab = new ArrayBuffer(0);
  private slabUsed = 0;
  private lastColumn = NaN;
  private lastRow = NaN;
  private lastColumns = new Map<number, Int32Array>();
  private lastBits: Int32Array = new Int32Array(0);

  /** Builders of untrusted input are `limited`, and throw a `PatternError` before memory runs out. */
  constructor(private readonly limited = true) {}

  /** Sets the cells of `word`, whose lowest bit is the cell at (x, y). */
  addWord(x: number, y: number, word: number, state = 1): void {
    const shift = x & 31;
    const low = word << shift;
    const high = shift === 0 ? 0 : word >>> (32 - shift);
    if (low !== 0) this.addAlignedWord(x - shift, y, low, state);
    if (high !== 0) this.addAlignedWord(x - shift + 32, y, high, state);
  }

  addRun(x: number, y: number, length: number, state = 1): void {
    if (length > MAX_LEAVES * LEAF_SIDE) throw tooManyTiles();
    for (let done = 0; done < length; done += 32) this.addWord(x + done, y, bitRange(0, length - done), state);
  }

  /** Sets a row of cells, packed 32 to a word. */
  addRow(x: number, y: number, words: Int32Array, length: number): void {
    for (let i = 0; i * 32 < length; i++) if (words[i] !== 0) this.addWord(x + i * 32, y, words[i]);
  }

  /** Copies the bits of a leaf, to a column and row of 64-cell squares. */
  setLeaf(column: number, row: number, bits: Int32Array): void {
    this.leaves++;
    const copy = bits.length === LEAF_WORDS ? this.blankLeaf() : new Int32Array(bits.length);
    copy.set(bits);
    this.columnsOf(row).set(column, copy);
  }

  /** Builds the tree a level at a time. Recursion here would keep V8's compiler busy just when the engine needs it. */
  finish(): Pattern {
    let left = Infinity;
    let top = Infinity;
    let placed: Placed[] = [];
    for (const [row, columns] of this.rows) {
      for (const [column, bits] of columns) {
        placed.push({ column, row, node: leaf(bits) });
        left = Math.min(left, column);
      }
      top = Math.min(top, row);
    }
    if (placed.length === 0) return EMPTY;
    for (const item of placed) {
      item.column -= left;
      item.row -= top;
    }

    this.refuseIfFarFlung();

    let level = LEAF_LEVEL;
    let branches = 0;
    for (; placed.length > 1; level++) {
      placed = parentsOf(placed);
      if ((branches += placed.length) > MAX_BRANCHES && this.limited) throw tooManyBranches();
    }
    return { root: placed[0].node, level, x: BigInt(left * LEAF_SIDE), y: BigInt(top * LEAF_SIDE) };
  }

  private refuseIfFarFlung(): void {
    if (!this.limited || this.leaves < MAX_BRANCHES / 64) return;
    const columns = [...this.rows.values()].flatMap((row) => [...row.keys()]);
    if ([columns, this.rows.keys()].some((places) => fewestBranches(places) > MAX_BRANCHES)) throw tooManyBranches();
  }

  private addAlignedWord(x: number, y: number, word: number, state: number): void {
    const column = Math.floor(x / LEAF_SIDE);
    const row = Math.floor(y / LEAF_SIDE);
    if (column !== this.lastColumn || row !== this.lastRow) this.moveTo(column, row);
    let at = (y & 63) * 2 + ((x >> 5) & 1);
    if (state === 1) return void (this.lastBits[at] |= word);
    const bits = this.withPlanes(planesFor(state + 1));
    for (let planes = planeBitsOf(state); planes !== 0; planes >>= 1, at += LEAF_WORDS)
      bits[at] |= word & -(planes & 1);
  }

  /** The leaf last written, with room for at least so many planes. */
  private withPlanes(planes: number): Int32Array {
    const { lastBits } = this;
    if (lastBits.length >= planes * LEAF_WORDS) return lastBits;
    this.morePlanes += planes - lastBits.length / LEAF_WORDS;
    if (this.leaves + this.morePlanes > MAX_LEAVES && this.limited) throw tooManyTiles();
    this.lastColumns.set(this.lastColumn, (this.lastBits = new Int32Array(planes * LEAF_WORDS)));
    this.lastBits.set(lastBits);
    return this.lastBits;
  }

  /** Leaves are cut from shared slabs, since allocating each alone would take most of the time that reading does. */
  private blankLeaf(): Int32Array {
    if (this.slabUsed === this.slab.byteLength) {
      this.slab = new ArrayBuffer(Math.min(this.leaves, LEAVES_A_SLAB) * LEAF_WORDS * 4);
      this.slabUsed = 0;
    }
    const bits = new Int32Array(this.slab, this.slabUsed, LEAF_WORDS);
    this.slabUsed += bits.byteLength;
    return bits;
  }

  private columnsOf(row: number): Map<number, Int32Array> {
    const columns = this.rows.get(row) ?? new Map<number, Int32Array>();
    this.rows.set(row, columns);
    return columns;
  }

  private moveTo(column: number, row: number): void {
    const columns = row === this.lastRow ? this.lastColumns : (this.lastColumns = this.columnsOf(row));
    let bits = columns.get(column);
    if (!bits) {
      if (++this.leaves + this.morePlanes > MAX_LEAVES && this.limited) throw tooManyTiles();
      // At every power of two, so that the refusal comes early and the looking stays in proportion.
      if ((this.leaves & (this.leaves - 1)) === 0) this.refuseIfFarFlung();
      columns.set(column, (bits = this.blankLeaf()));
    }
    this.lastColumn = column;
    this.lastRow = row;
    this.lastBits = bits;
  }
}

export function patternOf(cells: Iterable<Cell>): Pattern {
  const builder = new PatternBuilder();
  for (const { x, y, state = 1 } of cells) if (state > 0) builder.addWord(x, y, 1, state);
  return builder.finish();
}

/** Fills a rectangle so that each cell has, with probability `density` to the nearest 1/256, a state from 1 to `highest`. */
export function randomPattern({ x, y, width, height }: Rect, density: number, seed: number, highest = 1): Pattern {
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
      if (highest === 1) builder.addWord(column, row, word & inside);
      else
        for (word &= inside; word !== 0; word &= word - 1)
          builder.addWord(column, row, word & -word, 1 + Math.floor(random() * highest));
    }
  }
  return translate(builder.finish(), x, y);
}
