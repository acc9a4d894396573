import { bitRange, seededRandom } from '../bits.ts';
import { PatternError } from '../errors.ts';
import type { Cell, Rect } from '../geometry/geometry.ts';
import { finish, type Job } from '../jobs.ts';
import { LeafAllocator } from './leaf-allocator.ts';
import {
  branch,
  EMPTY,
  leaf,
  LEAF_LEVEL,
  LEAF_SIDE,
  LEAF_WORDS,
  NODES_BETWEEN_YIELDS,
  planeBitsOf,
  planesFor,
  translate,
  type Node,
  type Pattern,
} from './pattern.ts';

/**
 * The most leaves (64 × 64 tiles) and branches that input may ask for: about 300 MB together. A leaf counts once for
 * each of its planes.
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

interface PlacedNode {
  column: number;
  row: number;
  node: Node;
}

/**
 * A lower bound on a tree's branches, from its leaves' columns or rows. Leaves 2^n apart have separate ancestors on n
 * levels. The bound lets a hopeless tree be refused before it is built.
 */
function fewestBranches(placesOnOneAxis: Iterable<number>): number {
  const places = Float64Array.from(placesOnOneAxis).sort();
  return places.reduce(
    (sum, place, i) => sum + (i > 0 && place > places[i - 1] ? Math.floor(Math.log2(place - places[i - 1])) : 0),
    0,
  );
}

/** Groups the nodes of one level, four at a time, into the branches of the level above. */
function parentsOf(nodes: readonly PlacedNode[]): PlacedNode[] {
  const childrenByParent = new Map<number, Map<number, Node[]>>();
  for (const { column, row, node } of nodes) {
    const band = childrenByParent.get(Math.floor(row / 2)) ?? new Map<number, Node[]>();
    const children = band.get(Math.floor(column / 2)) ?? [null, null, null, null];
    children[(column % 2) + (row % 2) * 2] = node;
    childrenByParent.set(Math.floor(row / 2), band.set(Math.floor(column / 2), children));
  }
  const parents: PlacedNode[] = [];
  for (const [row, band] of childrenByParent)
    for (const [column, children] of band) parents.push({ column, row, node: branch(children) });
  return parents;
}

/** Gathers cells, in any order, into a `Pattern`. Coordinates must be safe integers, and only `setCell` may give a cell a second state. */
export class PatternBuilder {
  /** The bits of each leaf, by row and then by column. */
  private readonly rows = new Map<number, Map<number, Int32Array>>();
  private leaves = 0;
  /** The planes that all the leaves have beyond their first. */
  private extraPlanes = 0;
  private readonly allocator = new LeafAllocator();
  // The leaf that was written last is cached, since most writes go to the same one.
  private lastColumn = NaN;
  private lastRow = NaN;
  private lastColumns = new Map<number, Int32Array>();
  private lastBits: Int32Array = new Int32Array(0);

  /** A `limited` builder, as used for untrusted input, throws a `PatternError` before memory runs out. */
  constructor(private readonly limited = true) {}

  /** Sets the cells of `word`, whose lowest bit is the cell at (x, y). */
  addWord(x: number, y: number, word: number, state = 1): void {
    const shift = x & 31;
    const low = word << shift;
    const high = shift === 0 ? 0 : word >>> (32 - shift);
    if (low !== 0) this.addAlignedWord(x - shift, y, low, state);
    if (high !== 0) this.addAlignedWord(x - shift + 32, y, high, state);
  }

  /** Sets one cell, in place of any state that it was given before. State 0 empties it. */
  setCell(x: number, y: number, state: number): void {
    const bit = 1 << (x & 31);
    this.addWord(x, y, 1);
    const bits = this.lastBits;
    for (let at = (y & 63) * 2 + ((x >> 5) & 1); at < bits.length; at += LEAF_WORDS) bits[at] &= ~bit;
    if (state > 0) this.addWord(x, y, 1, state);
  }

  addRun(x: number, y: number, length: number, state = 1): void {
    if (length > MAX_LEAVES * LEAF_SIDE) throw tooManyTiles();
    for (let done = 0; done < length; done += 32) this.addWord(x + done, y, bitRange(0, length - done), state);
  }

  /** Sets a row of cells, packed 32 to a word. */
  addRow(x: number, y: number, words: Int32Array, length: number): void {
    for (let i = 0; i * 32 < length; i++) if (words[i] !== 0) this.addWord(x + i * 32, y, words[i]);
  }

  /** Copies in the bits of a whole leaf. `column` and `row` count 64-cell squares. */
  setLeaf(column: number, row: number, bits: Int32Array): void {
    this.leaves++;
    const copy = this.allocator.blank(bits.length / LEAF_WORDS);
    copy.set(bits);
    this.columnsOf(row).set(column, copy);
  }

  finish(): Pattern {
    return finish(this.finishInSlices());
  }

  /** Builds the tree a level at a time. Recursion here would keep V8's compiler busy just when the engine needs it. */
  *finishInSlices(): Job<Pattern> {
    let left = Infinity;
    let top = Infinity;
    let placed: PlacedNode[] = [];
    for (const [row, columns] of this.rows) {
      for (const [column, bits] of columns) {
        placed.push({ column, row, node: leaf(bits) });
        left = Math.min(left, column);
        if (placed.length % NODES_BETWEEN_YIELDS === 0) yield;
      }
      top = Math.min(top, row);
    }
    if (placed.length === 0) return EMPTY;
    for (const item of placed) {
      item.column -= left;
      item.row -= top;
    }

    this.refuseIfTooScattered();

    let level = LEAF_LEVEL;
    let branches = 0;
    for (; placed.length > 1; level++) {
      if (placed.length > NODES_BETWEEN_YIELDS) yield;
      placed = parentsOf(placed);
      branches += placed.length;
      if (branches > MAX_BRANCHES && this.limited) throw tooManyBranches();
    }
    return { root: placed[0].node, level, x: BigInt(left * LEAF_SIDE), y: BigInt(top * LEAF_SIDE) };
  }

  private refuseIfTooScattered(): void {
    if (!this.limited || this.leaves < MAX_BRANCHES / 64) return;
    const columns = [...this.rows.values()].flatMap((row) => [...row.keys()]);
    if ([columns, this.rows.keys()].some((places) => fewestBranches(places) > MAX_BRANCHES)) throw tooManyBranches();
  }

  private addAlignedWord(x: number, y: number, word: number, state: number): void {
    const column = Math.floor(x / LEAF_SIDE);
    const row = Math.floor(y / LEAF_SIDE);
    if (column !== this.lastColumn || row !== this.lastRow) this.moveTo(column, row);
    let at = (y & 63) * 2 + ((x >> 5) & 1);
    if (state === 1) {
      this.lastBits[at] |= word;
      return;
    }
    const bits = this.withPlanes(planesFor(state + 1));
    for (let planes = planeBitsOf(state); planes !== 0; planes >>= 1, at += LEAF_WORDS)
      bits[at] |= word & -(planes & 1);
  }

  /** Returns the bits of the leaf that was written last, after growing it to at least `planes` planes. */
  private withPlanes(planes: number): Int32Array {
    const { lastBits } = this;
    if (lastBits.length >= planes * LEAF_WORDS) return lastBits;
    this.extraPlanes += planes - lastBits.length / LEAF_WORDS;
    if (this.leaves + this.extraPlanes > MAX_LEAVES && this.limited) throw tooManyTiles();
    this.lastBits = new Int32Array(planes * LEAF_WORDS);
    this.lastColumns.set(this.lastColumn, this.lastBits);
    this.lastBits.set(lastBits);
    return this.lastBits;
  }

  private columnsOf(row: number): Map<number, Int32Array> {
    const columns = this.rows.get(row) ?? new Map<number, Int32Array>();
    this.rows.set(row, columns);
    return columns;
  }

  private moveTo(column: number, row: number): void {
    if (row !== this.lastRow) this.lastColumns = this.columnsOf(row);
    const columns = this.lastColumns;
    let bits = columns.get(column);
    if (!bits) {
      this.leaves++;
      if (this.leaves + this.extraPlanes > MAX_LEAVES && this.limited) throw tooManyTiles();
      // Checking at every power of two refuses bad input early, at a cost in proportion to the number of leaves.
      if ((this.leaves & (this.leaves - 1)) === 0) this.refuseIfTooScattered();
      bits = this.allocator.blank(1);
      columns.set(column, bits);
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

/**
 * Fills a rectangle at random. Each cell is set with probability `density`, rounded to the nearest 1/256, and gets a
 * state from 1 to `highest`.
 */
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
        const randomBits = (random() * 2 ** 32) | 0;
        word = odds & digit ? word | randomBits : word & randomBits;
      }
      if (highest === 1) builder.addWord(column, row, word & inside);
      else
        for (word &= inside; word !== 0; word &= word - 1)
          builder.addWord(column, row, word & -word, 1 + Math.floor(random() * highest));
    }
  }
  return translate(builder.finish(), x, y);
}
