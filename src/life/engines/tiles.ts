import { most } from '../bits.ts';
import { outOfMemory, RunLimitError } from '../errors.ts';
import { EAST_CHANGES, TILE_HEIGHT, TILE_REACH, WEST_CHANGES } from '../kernel/layout.ts';
import { boundsOf, countLeaves } from '../pattern/measure.ts';
import { sideOf, type Pattern } from '../pattern/pattern.ts';
import { tightened } from '../pattern/region.ts';
import type { Raster } from '../raster.ts';
import type { Rule } from '../rule.ts';
import type { Engine, Resources } from './engine.ts';
import { ABSENT, ALL_ROWS, PENDING, POPULATION, TileStore, tilesWithin, UNCOUNTED } from './tile-store.ts';

/** Tile numbers are 32 bits. */
const WIDEST_LEVEL = 36;
const TILES_BETWEEN_CLOCK_READS = 256;
const FEWEST_TILES_TO_SWEEP = 256;

/**
 * The plane as sparse tiles. A round takes every tile from one buffer to the other, `stride` generations on.
 * Rows whose surroundings are as they were two rounds ago already hold their answer, so they are skipped:
 * that covers still lifes and period 2 at any stride, and periods 4 and 8 at the full one.
 */
export class TilesEngine implements Engine {
  private readonly store: TileStore;
  private stride = 1;
  /** Skipping trusts both buffers, so after a load or a change of stride two rounds must skip nothing. */
  private fullRounds = 2;
  private current: number[] = [];
  private upcoming: number[] = [];
  /** How far the round has come through `current`; -1 between rounds. */
  private cursor = -1;
  private sweepAt = FEWEST_TILES_TO_SWEEP;

  constructor(pattern: Pattern, rule: Rule, { kernels, budgetBytes }: Resources) {
    const tight = tightened(pattern);
    const box = tight.level > WIDEST_LEVEL ? boundsOf(tight) : null;
    if (box && most(box.width, box.height) > sideOf(WIDEST_LEVEL)) {
      throw new RunLimitError(
        `The pattern is too spread out for the tile engine, whose limit is 2^${WIDEST_LEVEL} cells a side.`,
      );
    }
    if (countLeaves(pattern).expanded > tilesWithin(budgetBytes)) throw outOfMemory(budgetBytes);
    // Staying on the pattern's own grid keeps its leaves, and so HashLife's sharing, through a snapshot.
    const [x, y] = (['x', 'y'] as const).map((axis) =>
      box ? box[axis] - BigInt.asUintN(6, box[axis] - tight[axis]) : tight[axis],
    );
    this.store = new TileStore(kernels.create(rule), budgetBytes, x, y);
    this.store.load(pattern);
  }

  get size(): number {
    return this.store.size;
  }

  advance(limit: bigint, timeUp: () => boolean): bigint {
    const wanted = Math.min(Number(limit), Number.MAX_SAFE_INTEGER);
    let done = 0;
    try {
      while (done < wanted) {
        this.chooseStride(wanted - done);
        if (this.cursor < 0) {
          if (this.fullRounds === 0 && this.upcoming.length === 0 && wanted - done >= 2 * this.stride) {
            // Nothing changes any more, so every pair of rounds ends where it began.
            return limit - ((limit - BigInt(done)) % BigInt(2 * this.stride));
          }
          this.beginRound();
        }
        if (!this.continueRound(timeUp)) break;
        done += this.stride;
        if (timeUp()) break;
      }
    } catch (error) {
      this.abandonRound();
      if (done === 0) throw error;
    }
    return BigInt(done);
  }

  population(): bigint {
    return BigInt(this.store.population());
  }

  draw(raster: Raster): void {
    this.store.draw(raster);
  }

  snapshot(): Pattern {
    return this.store.snapshot();
  }

  /** A change of stride costs two full rounds, so short requests keep the one in use when they can. */
  private chooseStride(remaining: number): void {
    const stride = remaining >= 4 * TILE_REACH ? TILE_REACH : remaining < this.stride ? 1 : this.stride;
    if (stride === this.stride) return;
    this.stride = stride;
    this.abandonRound();
  }

  private abandonRound(): void {
    const { words } = this.store.kernel;
    for (const tile of this.store.all()) words.fill(0, (tile >> 2) + PENDING, (tile >> 2) + PENDING + 2);
    this.upcoming.length = 0;
    this.cursor = -1;
    this.fullRounds = 2;
  }

  private beginRound(): void {
    const { store } = this;
    if (this.fullRounds > 0) {
      for (const tile of store.all()) this.wakeWhole(tile);
      this.fullRounds--;
    } else if (store.size >= this.sweepAt) {
      this.sweep();
    }
    [this.current, this.upcoming] = [this.upcoming, this.current];
    this.upcoming.length = 0;
    this.cursor = 0;
  }

  /** Returns whether the round is complete. */
  private continueRound(timeUp: () => boolean): boolean {
    const { store, current } = this;
    while (this.cursor < current.length) {
      const end = Math.min(current.length, this.cursor + TILES_BETWEEN_CLOCK_READS);
      for (let i = this.cursor; i < end; i++) this.visit(current[i]);
      this.cursor = end;
      if (end < current.length && timeUp()) return false;
    }
    store.phase ^= 1;
    this.cursor = -1;
    return true;
  }

  private visit(tile: number): void {
    const { kernel, phase } = this.store;
    const { words } = kernel;
    const pairs = words[(tile >> 2) + PENDING + phase];
    words[(tile >> 2) + PENDING + phase] = 0;
    const changes = kernel.code.stepTile(tile, phase, pairs, this.stride);
    if (changes === 0) return;
    words[(tile >> 2) + POPULATION + (phase ^ 1)] = UNCOUNTED;
    this.wakeAround(tile, changes, words[WEST_CHANGES >> 2], words[EAST_CHANGES >> 2], phase ^ 1);
  }

  /** Asks for every row within four cells of some row pairs: those of the whole tile, and those of its two edges. */
  private wakeAround(tile: number, pairs: number, west: number, east: number, phase: number): void {
    const { store, upcoming } = this;
    let { words } = store.kernel;
    for (let column = 0; column < 3; column++) {
      const near = column === 0 ? west : column === 1 ? pairs : east;
      for (let row = 0; row < 3 && near !== 0; row++) {
        const asked =
          row === 1
            ? near | (near << 1) | (near << 2) | (near >>> 1) | (near >>> 2)
            : row === 0
              ? (near << 30) | (near << 31)
              : (near >>> 30) | (near >>> 31);
        if (asked === 0) continue;
        let neighbour = words[(tile >> 2) + row * 3 + column];
        if (neighbour === ABSENT) {
          neighbour = store.createBeside(tile, row * 3 + column);
          words = store.kernel.words;
        }
        const at = (neighbour >> 2) + PENDING + phase;
        if (words[at] === 0) upcoming.push(neighbour);
        words[at] |= asked;
      }
    }
  }

  /** Asks for all of a tile, and for the neighbours that its live cells could reach. */
  private wakeWhole(tile: number): void {
    const { phase, kernel } = this.store;
    const { words } = kernel;
    if (words[(tile >> 2) + PENDING + phase] === 0) this.upcoming.push(tile);
    words[(tile >> 2) + PENDING + phase] = ALL_ROWS;
    // Neighbours that exist are asked for in their own turn.
    if (!words.subarray(tile >> 2, (tile >> 2) + 9).includes(ABSENT)) return;
    let live = 0;
    let west = 0;
    let east = 0;
    for (let row = 0, at = this.store.cellsOf(tile); row < TILE_HEIGHT; row++, at += 2) {
      if (words[at] | words[at + 1]) live |= 1 << (row >> 1);
      if (words[at] & 15) west |= 1 << (row >> 1);
      if (words[at + 1] >>> 20) east |= 1 << (row >> 1);
    }
    this.wakeAround(tile, live, west, east, phase);
  }

  /** Frees the empty tiles that spaceships leave behind. */
  private sweep(): void {
    const { store } = this;
    for (const tile of store.all()) {
      const resting = store.kernel.words[(tile >> 2) + PENDING + store.phase] === 0;
      if (resting && store.countIn(tile, 0) === 0 && store.countIn(tile, 1) === 0) store.remove(tile);
    }
    this.sweepAt = Math.max(FEWEST_TILES_TO_SWEEP, store.size * 1.5);
  }
}
