import { outOfMemory } from '../errors.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { HEAP, TILE_BUFFER, TILE_BYTES, TILE_HEADER, TILE_HEIGHT, TILE_WIDTH } from '../kernel/layout.ts';
import { PatternBuilder } from '../pattern/builder.ts';
import { forEachLeaf } from '../pattern/measure.ts';
import { LEAF_SIDE, translate, type Pattern } from '../pattern/pattern.ts';
import type { Raster } from '../raster.ts';
import { allocating } from './memory.ts';

/** Stands in for every tile that does not exist. It is never written. */
export const ABSENT = HEAP;

// Words of a tile's header, after the nine addresses. The first two come once for each buffer.
export const PENDING = 9;
export const POPULATION = 11;
const COLUMN = 13;
const ROW = 14;

export const UNCOUNTED = -1;
export const ALL_ROWS = -1;
/** What the index and the work lists cost for each tile, beside the tile itself. */
const BYTES_PER_TILE = TILE_BYTES + 64;
/** From this far out, a tile is small enough beside a sample to be drawn as one count. */
const SHRINK_FOR_WHOLE_TILES = 9;

export const tilesWithin = (budgetBytes: number): number => Math.floor(budgetBytes / BYTES_PER_TILE);

/** Linked tiles in a kernel's memory, known by their addresses. Tile (0, 0) starts at the world's (x, y). */
export class TileStore {
  /** The buffer that holds the current generation. */
  phase = 0;
  size = 0;
  private readonly rows = new Map<number, Map<number, number>>();
  private readonly freed: number[] = [];
  private end = ABSENT + TILE_BYTES;

  constructor(
    readonly kernel: Kernel,
    private readonly budgetBytes: number,
    private readonly x: bigint,
    private readonly y: bigint,
  ) {
    allocating(() => kernel.reserve(this.end));
  }

  /** The word at which a tile's current cells start. */
  cellsOf(tile: number): number {
    return (tile + TILE_HEADER + this.phase * TILE_BUFFER) >> 2;
  }

  at(column: number, row: number): number {
    return this.rows.get(row)?.get(column) ?? this.create(column, row);
  }

  /** Creates the neighbour at a place, 0 to 8, in a tile's 3 × 3 surroundings. */
  createBeside(tile: number, place: number): number {
    const { words } = this.kernel;
    return this.create(words[(tile >> 2) + COLUMN] + (place % 3) - 1, words[(tile >> 2) + ROW] + ((place / 3) | 0) - 1);
  }

  remove(tile: number): void {
    const { words } = this.kernel;
    const header = tile >> 2;
    for (let place = 0; place < 9; place++) {
      const neighbour = words[header + place];
      if (neighbour !== ABSENT) words[(neighbour >> 2) + 8 - place] = ABSENT;
    }
    const columns = this.rows.get(words[header + ROW]);
    columns?.delete(words[header + COLUMN]);
    if (columns?.size === 0) this.rows.delete(words[header + ROW]);
    this.freed.push(tile);
    this.size--;
  }

  all(): number[] {
    const tiles: number[] = [];
    for (const columns of this.rows.values()) for (const tile of columns.values()) tiles.push(tile);
    return tiles;
  }

  countIn(tile: number, phase: number): number {
    const { words, code } = this.kernel;
    const at = (tile >> 2) + POPULATION + phase;
    if (words[at] === UNCOUNTED) words[at] = code.countCells(tile + TILE_HEADER + phase * TILE_BUFFER, TILE_BUFFER);
    return words[at];
  }

  population(): number {
    return this.all().reduce((sum, tile) => sum + this.countIn(tile, this.phase), 0);
  }

  load(pattern: Pattern): void {
    forEachLeaf(translate(pattern, -this.x, -this.y), ({ bits }, x, y) => {
      this.addColumn(x, y, bits, 0);
      this.addColumn(x + 32, y, bits, 1);
    });
  }

  draw(raster: Raster): void {
    const { view } = raster;
    const left = Number(this.x - BigInt(view.x));
    const top = Number(this.y - BigInt(view.y));
    for (const [row, columns] of this.rows) {
      const y = top + row * TILE_HEIGHT;
      if (!raster.overlaps(0, y, TILE_HEIGHT)) continue;
      for (const [column, tile] of columns) {
        const x = left + column * TILE_WIDTH;
        if (!raster.overlaps(x, y, TILE_HEIGHT) || this.countIn(tile, this.phase) === 0) continue;
        if (view.shrink >= SHRINK_FOR_WHOLE_TILES) raster.addCount(x, y, this.countIn(tile, this.phase));
        else raster.addBlock(x, y, this.kernel.words, this.cellsOf(tile), 2, TILE_HEIGHT);
      }
    }
  }

  snapshot(): Pattern {
    const builder = new PatternBuilder(false);
    for (const [row, columns] of this.rows) {
      for (const [column, tile] of columns) {
        if (this.countIn(tile, this.phase) === 0) continue;
        builder.addBlock(column * TILE_WIDTH, row * TILE_HEIGHT, this.kernel.words, this.cellsOf(tile), 2, TILE_HEIGHT);
      }
    }
    return translate(builder.finish(), this.x, this.y);
  }

  /** Adds one column of a leaf's words, which falls on up to two tiles across and two down. */
  private addColumn(x: number, y: number, bits: Int32Array, half: number): void {
    for (let column = Math.floor(x / TILE_WIDTH); column * TILE_WIDTH < x + 32; column++) {
      const shift = x - column * TILE_WIDTH;
      let target = -1;
      for (let row = 0; row < LEAF_SIDE; row++) {
        const inTile = (y + row) & (TILE_HEIGHT - 1);
        if (inTile === 0) target = -1;
        const word = bits[row * 2 + half];
        if (word === 0) continue;
        const left = shift < 0 ? word >>> -shift : shift < 32 ? word << shift : 0;
        const right = (shift <= 0 ? 0 : shift < 32 ? word >>> (32 - shift) : word << (shift - 32)) & 0xffffff;
        if ((left | right) === 0) continue;
        if (target < 0) target = this.cellsOf(this.at(column, Math.floor((y + row) / TILE_HEIGHT)));
        this.kernel.words[target + inTile * 2] |= left;
        this.kernel.words[target + inTile * 2 + 1] |= right;
      }
    }
  }

  private create(column: number, row: number): number {
    const tile = this.freed.pop() ?? this.extend();
    const { words } = this.kernel;
    const header = tile >> 2;
    words.fill(0, header, header + (TILE_BYTES >> 2));
    words[header + POPULATION + this.phase] = UNCOUNTED;
    words[header + COLUMN] = column;
    words[header + ROW] = row;
    this.rows.set(row, (this.rows.get(row) ?? new Map<number, number>()).set(column, tile));
    for (let place = 0; place < 9; place++) {
      const neighbour = this.rows.get(row + ((place / 3) | 0) - 1)?.get(column + (place % 3) - 1) ?? ABSENT;
      words[header + place] = neighbour;
      if (neighbour !== ABSENT) words[(neighbour >> 2) + 8 - place] = tile;
    }
    this.size++;
    return tile;
  }

  private extend(): number {
    const { kernel, budgetBytes } = this;
    if (this.size >= tilesWithin(budgetBytes)) throw outOfMemory(budgetBytes);
    const tile = this.end;
    if (tile + TILE_BYTES > kernel.words.byteLength) {
      allocating(() => kernel.reserve(Math.min(tile * 2, ABSENT + TILE_BYTES + budgetBytes)));
    }
    this.end += TILE_BYTES;
    return tile;
  }
}
