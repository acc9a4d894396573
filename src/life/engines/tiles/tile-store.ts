import { outOfMemory } from '../../errors.ts';
import type { Raster } from '../../geometry/raster.ts';
import { finish, type Job } from '../../jobs.ts';
import type { Kernel, Kernels } from '../../kernel/kernel.ts';
import {
  ABSENT,
  HEAP,
  PHASE,
  POPULATION,
  SPARE_WINDOW,
  TILE_BYTES,
  TILE_HEADER,
  TILE_HEIGHT,
  TILE_PLANE,
  TILE_REACH,
  TILE_WIDTH,
  UNCOUNTED,
  WINDOW,
} from '../../kernel/layout.ts';
import { forEachLeaf } from '../../pattern/measure.ts';
import { LEAF_SIDE, LEAF_WORDS, planesFor, translate, type Pattern } from '../../pattern/pattern.ts';
import { hasMarkerStates, type Rule } from '../../rules/rule.ts';
import { kernelFor, type Resources, type Start } from '../engine.ts';
import { allocating } from '../memory.ts';
import { patternOfTiles, type TileRow } from './tiles-to-pattern.ts';
import { WakeLists } from './wake-lists.ts';

// Words of a tile's header that the kernels do not use hold its column and row.
const COLUMN = 13;
const ROW = 14;

const MIN_CAPACITY = 32;
/** The bytes that the index takes for each tile. */
const OVERHEAD_BYTES = 64;
/** From this `shrink` up, a tile is a small enough part of a sample to be drawn as one count. */
const SHRINK_FOR_WHOLE_TILES = 9;

const tileBytesFor = ({ states }: Rule) => TILE_HEADER + 2 * planesFor(states) * TILE_PLANE;

export const tilesWithin = (budgetBytes: number, rule: Rule): number =>
  Math.floor(budgetBytes / (tileBytesFor(rule) + OVERHEAD_BYTES));

/**
 * Allocates tiles in a kernel's memory, and links each to its neighbours. A tile is given by its address, and tile (0,
 * 0) starts at the world's (x, y). See `kernel/layout.ts`.
 */
export class TileStore {
  size = 0;
  readonly kernel: Kernel;
  readonly planes: number;
  readonly wakeLists: WakeLists;
  private readonly rows = new Map<number, Map<number, number>>();
  private readonly freed: number[] = [];
  /** How many tiles have ever been allocated, counting `ABSENT`, and how many the memory has space for. */
  private allocated = 1;
  private capacity = 0;
  private readonly tileBytes: number;
  private readonly budgetBytes: number;
  private readonly kernels: Kernels;
  private readonly rule: Rule;

  /** The store is empty until `load` is called. */
  constructor(
    start: Start,
    resources: Resources,
    private readonly x: bigint,
    private readonly y: bigint,
  ) {
    this.kernel = kernelFor(start, resources);
    this.wakeLists = new WakeLists(this.kernel);
    this.kernels = resources.kernels;
    this.rule = start.rule;
    this.budgetBytes = resources.budgetBytes;
    this.planes = planesFor(start.rule.states);
    this.tileBytes = tileBytesFor(start.rule);
    this.kernel.words[TILE_BYTES >> 2] = this.tileBytes;
    this.reserve(MIN_CAPACITY);
  }

  /** Which of each tile's two buffers holds the current generation. */
  get phase(): number {
    return this.kernel.words[PHASE >> 2];
  }

  /** The word at which a tile's cells start. Its planes are `LEAF_WORDS` apart. */
  cellsOf(tile: number, phase = this.phase): number {
    return (tile + TILE_HEADER + phase * this.planes * TILE_PLANE) >> 2;
  }

  at(column: number, row: number): number {
    return this.rows.get(row)?.get(column) ?? this.create(column, row);
  }

  /**
   * Creates a tile's neighbour. `place` runs from 0 to 8 over the 3 × 3 tiles around it, in rows from the north-west.
   */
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

  /** Forgets every tile, and keeps the memory. */
  clear(): void {
    this.wakeLists.sleepAll();
    this.rows.clear();
    this.freed.length = 0;
    this.size = 0;
    this.wakeLists.coverUpTo(ABSENT);
    this.allocated = 1;
  }

  all(): number[] {
    const tiles: number[] = [];
    for (const columns of this.rows.values()) for (const tile of columns.values()) tiles.push(tile);
    return tiles;
  }

  countIn(tile: number, phase: number): number {
    const { words, code } = this.kernel;
    const at = (tile >> 2) + POPULATION + phase;
    if (words[at] === UNCOUNTED) words[at] = code.countCells(this.cellsOf(tile, phase) << 2, TILE_PLANE);
    return words[at];
  }

  /** Call when the buffer that is being written may have changed without its counts being marked as out of date. */
  forgetNextCounts(): void {
    for (const tile of this.all()) this.kernel.words[(tile >> 2) + POPULATION + (this.phase ^ 1)] = UNCOUNTED;
  }

  population(): number {
    const { code } = this.kernel;
    const markersIn = hasMarkerStates(this.rule)
      ? (tile: number) => code.countCells((this.cellsOf(tile) << 2) + TILE_PLANE, TILE_PLANE)
      : () => 0;
    return this.all().reduce((sum, tile) => sum + this.countIn(tile, this.phase) - markersIn(tile), 0);
  }

  load(pattern: Pattern): void {
    forEachLeaf(translate(pattern, -this.x, -this.y), ({ bits }, x, y) => {
      const row = Math.floor(y / TILE_HEIGHT);
      const offset = y & (TILE_HEIGHT - 1);
      this.kernel.words.set(bits, WINDOW >> 2);
      for (let plane = 0; plane < bits.byteLength; plane += TILE_PLANE) {
        for (let column = Math.floor(x / TILE_WIDTH); column * TILE_WIDTH < x + LEAF_SIDE; column++) {
          const shift = x - column * TILE_WIDTH + TILE_REACH;
          this.addRows(column, row, plane + offset * 8, plane, LEAF_SIDE - offset, shift);
          if (offset > 0) this.addRows(column, row + 1, plane, plane + (LEAF_SIDE - offset) * 8, offset, shift);
        }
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
        else raster.addBlock(x - TILE_REACH, y, this.kernel.words, this.cellsOf(tile), 2, TILE_HEIGHT, this.planes);
      }
    }
  }

  snapshot(): Pattern {
    const rows = this.listCells((cells) => cells << 2);
    return finish(patternOfTiles(this.kernel, this.planes, rows, this.x, this.y));
  }

  /** Copies the cells as they lie into another kernel, which is quick, for a job to make the pattern from. */
  copy(): Job<Pattern> {
    const { words } = this.kernel;
    const length = this.planes * LEAF_WORDS;
    const copy = this.kernels.create();
    allocating(() => copy.reserve(HEAP + this.size * length * 4));
    let next = HEAP >> 2;
    const rows = this.listCells((cells) => {
      copy.words.set(words.subarray(cells, cells + length), next);
      next += length;
      return (next - length) << 2;
    });
    return patternOfTiles(copy, this.planes, rows, this.x, this.y);
  }

  /** Lists the tiles that are not empty. `addressFor` is given the word at which each one's cells start. */
  private listCells(addressFor: (cells: number) => number): TileRow[] {
    return Array.from(this.rows, ([row, columns]) => {
      const addresses = new Map<number, number>();
      for (const [column, tile] of columns)
        if (this.countIn(tile, this.phase) > 0) addresses.set(column, addressFor(this.cellsOf(tile)));
      return { row, addresses };
    });
  }

  /**
   * Adds rows of the leaf in the kernel's window to a tile, which is created only if they reach it. Offsets are in
   * bytes.
   */
  private addRows(column: number, row: number, to: number, from: number, count: number, shift: number): void {
    const { code } = this.kernel;
    if (code.addRows(WINDOW + from, SPARE_WINDOW, count, shift, TILE_REACH, TILE_REACH + TILE_WIDTH) === 0) return;
    code.addRows(
      WINDOW + from,
      (this.cellsOf(this.at(column, row)) << 2) + to,
      count,
      shift,
      TILE_REACH,
      TILE_REACH + TILE_WIDTH,
    );
  }

  private create(column: number, row: number): number {
    const tile = this.freed.pop() ?? this.extend();
    const { words } = this.kernel;
    const header = tile >> 2;
    words.fill(0, header, header + (this.tileBytes >> 2));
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
    const most = tilesWithin(this.budgetBytes, this.rule);
    if (this.size >= most) throw outOfMemory(this.budgetBytes);
    if (this.allocated === this.capacity) this.reserve(Math.min(this.capacity * 2, most + 1));
    const tile = ABSENT + this.allocated++ * this.tileBytes;
    this.wakeLists.coverUpTo(tile);
    return tile;
  }

  private reserve(capacity: number): void {
    this.wakeLists.moveAfter(ABSENT + capacity * this.tileBytes);
    this.capacity = capacity;
  }
}
