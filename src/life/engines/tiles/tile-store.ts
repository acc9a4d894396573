import { outOfMemory } from '../../errors.ts';
import type { Raster } from '../../geometry/raster.ts';
import type { Kernel } from '../../kernel/kernel.ts';
import {
  ABSENT,
  POPULATION,
  SPARE_WINDOW,
  TILE_BUFFER,
  TILE_BYTES,
  TILE_HEADER,
  TILE_HEIGHT,
  TILE_WIDTH,
  UNCOUNTED,
  WINDOW,
} from '../../kernel/layout.ts';
import { PatternBuilder } from '../../pattern/builder.ts';
import { forEachLeaf } from '../../pattern/measure.ts';
import { LEAF_SIDE, LEAF_WORDS, translate, type Pattern } from '../../pattern/pattern.ts';
import { allocating } from '../memory.ts';

// The words of a tile's header that the kernels do not use.
const COLUMN = 13;
const ROW = 14;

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
      this.kernel.words.set(bits, WINDOW >> 2);
      const [row, offset] = [Math.floor(y / TILE_HEIGHT), y & (TILE_HEIGHT - 1)];
      for (let column = Math.floor(x / TILE_WIDTH); column * TILE_WIDTH < x + LEAF_SIDE; column++) {
        const shift = x - column * TILE_WIDTH;
        this.addRows(column, row, offset, 0, LEAF_SIDE - offset, shift);
        if (offset > 0) this.addRows(column, row + 1, 0, LEAF_SIDE - offset, offset, shift);
      }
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
        else raster.addBlock(x, y, this.kernel.words, this.cellsOf(tile), 2, TILE_HEIGHT, 1);
      }
    }
  }

  snapshot(): Pattern {
    const { words, code } = this.kernel;
    const builder = new PatternBuilder(false);
    for (const [row, columns] of this.rows) {
      const leaves = new Set<number>();
      for (const [column, tile] of columns) {
        if (this.countIn(tile, this.phase) === 0) continue;
        leaves
          .add(Math.floor((column * TILE_WIDTH) / LEAF_SIDE))
          .add(Math.floor(((column + 1) * TILE_WIDTH - 1) / LEAF_SIDE));
      }
      for (const leaf of leaves) {
        const x = leaf * LEAF_SIDE;
        words.fill(0, WINDOW >> 2, (WINDOW >> 2) + LEAF_WORDS);
        let added = 0;
        for (let column = Math.floor(x / TILE_WIDTH); column * TILE_WIDTH < x + LEAF_SIDE; column++) {
          added |= code.addRows(
            this.cellsOf(columns.get(column) ?? ABSENT) << 2,
            WINDOW,
            LEAF_SIDE,
            column * TILE_WIDTH - x,
            LEAF_SIDE,
          );
        }
        if (added !== 0) builder.setLeaf(leaf, row, words.slice(WINDOW >> 2, (WINDOW >> 2) + LEAF_WORDS));
      }
    }
    return translate(builder.finish(), this.x, this.y);
  }

  /** Adds rows of the leaf in the kernel's window to a tile, which is created only if they reach it. */
  private addRows(column: number, row: number, toRow: number, fromRow: number, count: number, shift: number): void {
    const { code } = this.kernel;
    const from = WINDOW + fromRow * 8;
    if (code.addRows(from, SPARE_WINDOW, count, shift, TILE_WIDTH) === 0) return;
    code.addRows(from, (this.cellsOf(this.at(column, row)) << 2) + toRow * 8, count, shift, TILE_WIDTH);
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
