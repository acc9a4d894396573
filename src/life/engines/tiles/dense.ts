import { bitRange, modulo } from '../../bits.ts';
import type { Point } from '../../geometry/geometry.ts';
import type { Raster } from '../../geometry/raster.ts';
import { POPULATION, TILE_HEIGHT, TILE_REACH, TILE_WIDTH, UNCOUNTED } from '../../kernel/layout.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { plainTorus, type BoundedBoard } from '../../topology/board.ts';
import { resolveCell } from '../../topology/resolve.ts';
import type { Engine, Resources, Start } from '../engine.ts';
import { ALL_ROWS, TileStore } from './tile-store.ts';

const MARGIN = TILE_REACH;
const TILE_WORDS = TILE_HEIGHT * 2;
const TILES_BETWEEN_CLOCK_READS = 256;
/** Looking for a cycle costs a copy of the board, which only a long request repays. */
const ROUNDS_BEFORE_SEEKING_A_CYCLE = 256;

/**
 * A bounded board as a full grid of tiles, with a margin around it. The margin is dead, except during
 * a round on a wrapped board, when it holds the cells from the far side, as deep as that round's stride.
 * A tile whose surroundings are as they were two rounds ago already holds its answer, and is skipped.
 */
export class DenseEngine implements Engine {
  private readonly store: TileStore;
  private readonly columns: number;
  /** In rows from the top left. */
  private readonly tiles: number[] = [];
  /** Tiles that hold part of the margin are rewritten between rounds, so they count as always changing. */
  private readonly rim: number[] = [];
  /** For each tile, whether the last round changed it, and whether this one has. */
  private changed: Uint8Array;
  private changing: Uint8Array;
  /** Skipping trusts both buffers, so after a load or a change of stride two rounds must skip nothing. */
  private fullRounds = 2;
  private marginFilled = false;
  /** For each cell just outside a twisted board, the bit that it is read from and its own. See `bitOf`. */
  private readonly twistedMargin: Float64Array | null;
  private readonly alternates: boolean;
  private stride = 1;
  private cursor = 0;
  private cycle: { cells: Int32Array | null; age: number; rounds: number; due: number; period: number };

  constructor(
    start: Start,
    private readonly board: BoundedBoard,
    resources: Resources,
  ) {
    this.store = new TileStore(start, resources, BigInt(-MARGIN), BigInt(-MARGIN));
    this.alternates = start.rule.background === 'alternating';
    this.columns = Math.ceil((board.width + 2 * MARGIN) / TILE_WIDTH);
    for (let row = 0; row * TILE_HEIGHT < board.height + 2 * MARGIN; row++) {
      for (let column = 0; column < this.columns; column++) this.tiles.push(this.store.at(column, row));
    }
    this.tiles.forEach((_, i) => {
      const { left, top, right, bottom } = this.boardIn(i);
      if (left > 0 || top > 0 || right < TILE_WIDTH || bottom < TILE_HEIGHT) this.rim.push(i);
    });
    this.changed = new Uint8Array(this.tiles.length);
    this.changing = new Uint8Array(this.tiles.length);
    this.store.load(start.cells);
    this.twistedMargin = board.twist ? this.listMargin() : null;
    this.cycle = { cells: null, age: 0, rounds: 0, due: ROUNDS_BEFORE_SEEKING_A_CYCLE, period: 0 };
  }

  advance(limit: bigint, timeUp: () => boolean): bigint {
    const skipped = this.cycle.period > 0 ? limit - (limit % BigInt(this.cycle.period)) : 0n;
    const wanted = Number(limit - skipped);
    let done = 0;
    while (done < wanted) {
      // A dead edge must be enforced every generation, and so must a twist, which may mirror what the rule does not.
      const stride = plainTorus(this.board) ? Math.min(TILE_REACH, wanted - done) : 1;
      if (stride !== this.stride) this.changeStride(stride);
      if (!this.continueRound(timeUp)) break;
      done += stride;
      if (this.foundCycle(wanted - done) || timeUp()) break;
    }
    return skipped + BigInt(done);
  }

  population(): bigint {
    return BigInt(this.withoutMargin().population());
  }

  draw(raster: Raster): void {
    this.withoutMargin().draw(raster);
  }

  snapshot(): Pattern {
    return this.withoutMargin().snapshot();
  }

  /** Nothing made for the old stride holds for the new: not a round in progress, its margin, or the other buffer. */
  private changeStride(stride: number): void {
    this.stride = stride;
    this.cursor = 0;
    this.fullRounds = 2;
    this.withoutMargin();
  }

  /** Returns whether the round is complete. */
  private continueRound(timeUp: () => boolean): boolean {
    const { store, tiles, stride, changing, fullRounds } = this;
    const { code, words } = store.kernel;
    const { phase } = store;
    if (this.board.wrap && !this.marginFilled) this.fillMargin();
    for (let stepped = 0; this.cursor < tiles.length;) {
      const i = this.cursor++;
      if (fullRounds === 0 && !this.mayChange(i)) continue;
      if (code.stepTile(tiles[i], phase, ALL_ROWS, stride) !== 0) changing[i] = 1;
      words[(tiles[i] >> 2) + POPULATION + (phase ^ 1)] = UNCOUNTED;
      if (++stepped % TILES_BETWEEN_CLOCK_READS === 0 && timeUp()) return false;
    }
    for (const i of this.rim) changing[i] = 1;
    [this.changed, this.changing] = [changing, this.changed.fill(0)];
    this.fullRounds = Math.max(0, fullRounds - 1);
    store.endRound(stride);
    this.cursor = 0;
    this.clearMargin();
    return true;
  }

  /** A tile at the grid's edge is on the rim, so it answers before any index could leave the grid. */
  private mayChange(index: number): boolean {
    const { changed, columns } = this;
    if (changed[index] !== 0) return true;
    for (let middle = index - columns; middle <= index + columns; middle += columns)
      if ((changed[middle - 1] | changed[middle] | changed[middle + 1]) !== 0) return true;
    return false;
  }

  /** The board's edges, counted from a tile's corner. */
  private boardIn(index: number) {
    const left = MARGIN - (index % this.columns) * TILE_WIDTH;
    const top = MARGIN - Math.floor(index / this.columns) * TILE_HEIGHT;
    return { left, top, right: left + this.board.width, bottom: top + this.board.height };
  }

  private withoutMargin(): TileStore {
    if (this.marginFilled) this.clearMargin();
    return this.store;
  }

  /** Where a cell is in plane 0 of buffer 0, counted in bits. */
  private bitOf({ x, y }: Point): number {
    const [column, row] = [Math.floor((x + MARGIN) / TILE_WIDTH), y + MARGIN];
    const word = this.store.cellsOf(this.tiles[(row >> 6) * this.columns + column], 0) + (row & 63) * 2;
    return word * 32 + ((x + MARGIN) % TILE_WIDTH);
  }

  private listMargin(): Float64Array {
    const { width, height } = this.board;
    const places: Point[] = [];
    for (let x = -1; x <= width; x++) places.push({ x, y: -1 }, { x, y: height });
    for (let y = 0; y < height; y++) places.push({ x: -1, y }, { x: width, y });
    return Float64Array.from(places.flatMap((to) => [this.bitOf(resolveCell(to, this.board) ?? to), this.bitOf(to)]));
  }

  private fillMargin(): void {
    const { store, twistedMargin } = this;
    for (let plane = 0; plane < store.planes * TILE_WORDS; plane += TILE_WORDS) {
      if (twistedMargin) this.copyCells(twistedMargin, plane + store.cellsOf(0) - store.cellsOf(0, 0));
      else this.copyEdges(plane);
    }
    this.marginFilled = true;
  }

  private copyCells(pairs: Float64Array, offset: number): void {
    const { words } = this.store.kernel;
    for (let i = 0; i < pairs.length; i += 2) {
      const cell = (words[Math.floor(pairs[i] / 32) + offset] >>> (pairs[i] % 32)) & 1;
      words[Math.floor(pairs[i + 1] / 32) + offset] |= cell << (pairs[i + 1] % 32);
    }
  }

  private copyEdges(plane: number): void {
    const { width, height } = this.board;
    for (let i = 0; i < this.stride; i++) {
      this.copyColumn(modulo(-1 - i, width), -1 - i, plane);
      this.copyColumn(i % width, width + i, plane);
    }
    for (let i = 0; i < this.stride; i++) {
      this.copyRow(modulo(-1 - i, height), -1 - i, plane);
      this.copyRow(i % height, height + i, plane);
    }
  }

  private copyColumn(fromX: number, toX: number, plane: number): void {
    const { store, tiles, columns } = this;
    const { words } = store.kernel;
    const fromBit = (fromX + MARGIN) % TILE_WIDTH;
    const toBit = (toX + MARGIN) % TILE_WIDTH;
    for (let first = 0; first < tiles.length; first += columns) {
      const from = store.cellsOf(tiles[first + Math.floor((fromX + MARGIN) / TILE_WIDTH)]) + (fromBit >> 5);
      const to = store.cellsOf(tiles[first + Math.floor((toX + MARGIN) / TILE_WIDTH)]) + (toBit >> 5);
      for (let i = plane; i < plane + TILE_WORDS; i += 2) words[to + i] |= ((words[from + i] >>> fromBit) & 1) << toBit;
    }
  }

  private copyRow(fromY: number, toY: number, plane: number): void {
    const { words } = this.store.kernel;
    for (let column = 0; column < this.columns; column++) {
      const from = this.rowStart(column, fromY + MARGIN) + plane;
      const to = this.rowStart(column, toY + MARGIN) + plane;
      words[to] = words[from];
      words[to + 1] = words[from + 1];
    }
  }

  private rowStart(column: number, row: number): number {
    return this.store.cellsOf(this.tiles[(row >> 6) * this.columns + column]) + (row & 63) * 2;
  }

  private clearMargin(): void {
    const { store, tiles } = this;
    const { words } = store.kernel;
    for (const i of this.rim) {
      const { left, top, right, bottom } = this.boardIn(i);
      const leftMask = bitRange(left, right);
      const rightMask = bitRange(left - 32, right - 32);
      for (let row = 0, at = store.cellsOf(tiles[i]); row < store.planes * TILE_HEIGHT; row++, at += 2) {
        const inside = (row & 63) >= top && (row & 63) < bottom ? -1 : 0;
        words[at] &= leftMask & inside;
        words[at + 1] &= rightMask & inside;
      }
    }
    this.marginFilled = false;
  }

  /** Every bounded board ends in a cycle. Brent's method finds it, after which any jump is short. */
  private foundCycle(remaining: number): boolean {
    const { cycle, store, tiles } = this;
    const { words } = store.kernel;
    if (cycle.period > 0) return false;
    cycle.age += this.stride;
    if (remaining < ROUNDS_BEFORE_SEEKING_A_CYCLE) return false;
    if (cycle.cells && !(this.alternates && cycle.age % 2 === 1) && this.equals(cycle.cells)) {
      this.cycle = { ...cycle, cells: null, period: cycle.age };
      return true;
    }
    if (++cycle.rounds < cycle.due) return false;
    const length = store.planes * TILE_WORDS;
    const cells = cycle.cells ?? new Int32Array(tiles.length * length);
    tiles.forEach((tile, i) =>
      cells.set(words.subarray(store.cellsOf(tile), store.cellsOf(tile) + length), i * length),
    );
    this.cycle = { cells, age: 0, rounds: 0, due: cycle.due * 2, period: 0 };
    return false;
  }

  private equals(cells: Int32Array): boolean {
    const { words } = this.store.kernel;
    const length = this.store.planes * TILE_WORDS;
    return this.tiles.every((tile, index) => {
      const at = this.store.cellsOf(tile);
      for (let i = 0; i < length; i++) if (words[at + i] !== cells[index * length + i]) return false;
      return true;
    });
  }
}
