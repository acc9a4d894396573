import { clamp, modulo } from '../../bits.ts';
import type { Point } from '../../geometry/geometry.ts';
import type { Raster } from '../../geometry/raster.ts';
import type { Job } from '../../jobs.ts';
import { TILE_HEIGHT, TILE_PLANE, TILE_REACH, TILE_WIDTH } from '../../kernel/layout.ts';
import type { Pattern } from '../../pattern/pattern.ts';
import { plainTorus, type BoundedBoard } from '../../topology/board.ts';
import { resolveCell } from '../../topology/resolve.ts';
import type { Engine, Resources, Start } from '../engine.ts';
import { Rounds } from './rounds.ts';
import { TileStore } from './tile-store.ts';

const MARGIN = TILE_REACH;
const TILE_WORDS = TILE_HEIGHT * 2;
/** Looking for a cycle costs a copy of the board, which pays only in a long request. */
const ROUNDS_BEFORE_SEEKING_A_CYCLE = 256;

/** The bit that a column of the board has in a row of its tile. */
const bitInRow = (x: number) => ((x + MARGIN) % TILE_WIDTH) + TILE_REACH;

/**
 * Runs a bounded board as a full grid of tiles, with a margin around it. The margin is dead, except during a round on a
 * wrapped board, when it holds the cells from the far side, as deep as that round's stride.
 */
export class DenseEngine implements Engine {
  private readonly store: TileStore;
  private readonly rounds: Rounds;
  private readonly columns: number;
  /** The tiles' addresses, in rows from the top left. */
  private readonly tiles: number[] = [];
  /**
   * The indexes of the tiles that hold or read part of the margin. It changes between rounds, so they are always woken.
   */
  private readonly edgeTiles: number[] = [];
  private marginFilled = false;
  /** For each cell just outside a twisted board, the bit that it is copied from and its own bit. See `bitOf`. */
  private readonly twistedMargin: Float64Array | null;
  private readonly alternates: boolean;
  /**
   * Brent's cycle detection: a saved copy of the cells, its age, the rounds until the next copy, and any period found.
   */
  private cycle: { cells: Int32Array | null; age: number; rounds: number; due: number; period: number };

  constructor(
    start: Start,
    private readonly board: BoundedBoard,
    resources: Resources,
  ) {
    this.store = new TileStore(start, resources, BigInt(-MARGIN), BigInt(-MARGIN));
    this.rounds = new Rounds(this.store, resources.threads);
    this.alternates = start.rule.background === 'alternating';
    this.columns = Math.ceil((board.width + 2 * MARGIN) / TILE_WIDTH);
    for (let row = 0; row * TILE_HEIGHT < board.height + 2 * MARGIN; row++) {
      for (let column = 0; column < this.columns; column++) this.tiles.push(this.store.at(column, row));
    }
    this.tiles.forEach((_, i) => {
      const { left, top, right, bottom } = this.boardIn(i);
      if (Math.max(left, top, TILE_WIDTH - right, TILE_HEIGHT - bottom) > -TILE_REACH) this.edgeTiles.push(i);
    });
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
      if (stride !== this.rounds.stride) this.changeStride(stride);
      if (this.continueRound(timeUp)) {
        done += stride;
        if (this.foundCycle(wanted - done)) break;
      }
      if (this.rounds.isClockDue && timeUp()) break;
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

  copy(): Job<Pattern> {
    return this.withoutMargin().copy();
  }

  release(): void {
    this.rounds.releaseThreads();
  }

  private changeStride(stride: number): void {
    this.rounds.restart(stride);
    this.withoutMargin();
  }

  /** Returns whether the round is complete. */
  private continueRound(timeUp: () => boolean): boolean {
    const { store, rounds } = this;
    if (this.board.wrap && !this.marginFilled) this.fillMargin();
    if (!rounds.isUnderWay) for (const i of this.edgeTiles) store.wakeLists.wake(this.tiles[i]);
    if (rounds.run(1, timeUp) === 0) return false;
    this.clearMargin();
    return true;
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

  /** The position of a cell in plane 0 of buffer 0, counted in bits from the start of memory. */
  private bitOf({ x, y }: Point): number {
    const column = Math.floor((x + MARGIN) / TILE_WIDTH);
    const row = y + MARGIN;
    const word = this.store.cellsOf(this.tiles[(row >> 6) * this.columns + column], 0) + (row & 63) * 2;
    return word * 32 + bitInRow(x);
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
    this.copyColumns(-this.rounds.stride, 0, plane);
    this.copyColumns(width, width + this.rounds.stride, plane);
    for (let i = 0; i < this.rounds.stride; i++) {
      this.copyRow(modulo(-1 - i, height), -1 - i, plane);
      this.copyRow(i % height, height + i, plane);
    }
  }

  /** Fills the margin's columns from `first` up to `end`, in runs that cross no edge of a tile or of the board. */
  private copyColumns(first: number, end: number, plane: number): void {
    const { store, tiles, columns } = this;
    const { width } = this.board;
    const addressOf = (row: number, x: number) =>
      (store.cellsOf(tiles[row + Math.floor((x + MARGIN) / TILE_WIDTH)]) + plane) << 2;
    for (let toX = first; toX < end;) {
      const fromX = modulo(toX, width);
      const fromBit = bitInRow(fromX);
      const toBit = bitInRow(toX);
      const count = Math.min(end - toX, width - fromX, TILE_REACH + TILE_WIDTH - Math.max(fromBit, toBit));
      for (let row = 0; row < tiles.length; row += columns) {
        const from = addressOf(row, fromX);
        store.kernel.code.addRows(from, addressOf(row, toX), TILE_HEIGHT, toBit - fromBit, toBit, toBit + count);
      }
      toX += count;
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
    const { clipRows } = store.kernel.code;
    for (const i of this.edgeTiles) {
      const { left, top, right, bottom } = this.boardIn(i);
      const firstRow = clamp(top, 0, TILE_HEIGHT);
      const endRow = clamp(bottom, 0, TILE_HEIGHT);
      const cells = store.cellsOf(tiles[i]) << 2;
      for (let at = cells; at < cells + store.planes * TILE_PLANE; at += TILE_PLANE) {
        if (left > 0 || right < TILE_WIDTH) clipRows(at, TILE_HEIGHT, left + TILE_REACH, right + TILE_REACH);
        if (firstRow > 0) clipRows(at, firstRow, 0, 0);
        if (endRow < TILE_HEIGHT) clipRows(at + endRow * 8, TILE_HEIGHT - endRow, 0, 0);
      }
    }
    this.marginFilled = false;
  }

  /**
   * Returns true when the board is first seen to repeat. Every bounded board ends in a cycle, after which any jump is
   * short.
   */
  private foundCycle(remaining: number): boolean {
    const { cycle, store, tiles } = this;
    const { words } = store.kernel;
    if (cycle.period > 0) return false;
    cycle.age += this.rounds.stride;
    if (remaining < ROUNDS_BEFORE_SEEKING_A_CYCLE) return false;
    if (cycle.cells && !(this.alternates && cycle.age % 2 === 1) && this.equals(cycle.cells)) {
      this.cycle = { ...cycle, cells: null, period: cycle.age };
      return true;
    }
    cycle.rounds++;
    if (cycle.rounds < cycle.due) return false;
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
