import { most } from '../../bits.ts';
import { outOfMemory, RunLimitError } from '../../errors.ts';
import type { Raster } from '../../geometry/raster.ts';
import {
  ABSENT,
  MISSING_PLACE,
  MOST_VISITS,
  PENDING,
  TILE_HEIGHT,
  TILE_REACH,
  VISIT_WORDS,
  VISITS,
  WOKEN,
  WOKEN_COUNT,
} from '../../kernel/layout.ts';
import { boundsOf, countLeaves } from '../../pattern/measure.ts';
import { sideOf, type Pattern } from '../../pattern/pattern.ts';
import { tightened } from '../../pattern/region.ts';
import type { Engine, Resources, Start } from '../engine.ts';
import { ALL_ROWS, TileStore, tilesWithin } from './tile-store.ts';

/** Tile numbers are 32 bits. */
const WIDEST_LEVEL = 36;
const FEWEST_TILES_TO_SWEEP = 256;

/**
 * The plane as sparse tiles. A round takes every tile from one buffer to the other, `stride` generations on.
 * Rows whose surroundings are as they were two rounds ago already hold their answer, so they are skipped:
 * that covers still lifes and period 2 at any stride, and periods 4 and 8 at the full one.
 *
 * The invariant: when a round begins, every row that is not pending holds, in the buffer to be written, just what
 * the round would write. A tile that does not exist counts as empty in both. Two full rounds at one stride
 * establish this, and from then on waking the rows within reach of each change keeps it. Two rounds are an even
 * number of generations, so it holds for the alternating circuits of B0 as well.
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

  constructor(start: Start, resources: Resources) {
    const [{ cells: pattern, rule }, { budgetBytes }] = [start, resources];
    const tight = tightened(pattern);
    const box = tight.level > WIDEST_LEVEL ? boundsOf(tight) : null;
    if (box && most(box.width, box.height) > sideOf(WIDEST_LEVEL)) {
      throw new RunLimitError(
        `The pattern is too spread out for the tile engine, whose limit is 2^${WIDEST_LEVEL} cells a side.`,
      );
    }
    if (countLeaves(pattern).expanded > tilesWithin(budgetBytes, rule)) throw outOfMemory(budgetBytes);
    // Staying on the pattern's own grid keeps its leaves, and so HashLife's sharing, through a snapshot.
    const [x, y] = (['x', 'y'] as const).map((axis) =>
      box ? box[axis] - BigInt.asUintN(6, box[axis] - tight[axis]) : tight[axis],
    );
    this.store = new TileStore(start, resources, x, y);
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
      // Tiles are created first, so that a new one is stepped whole, and not just beside the cells that led to it.
      for (const tile of store.all()) this.createWithinReach(tile);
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
      const { code, words } = store.kernel;
      const count = Math.min(current.length - this.cursor, MOST_VISITS);
      for (let i = 0; i < count; i++) words[(VISITS >> 2) + i * VISIT_WORDS] = current[this.cursor + i];
      code.visitTiles(count, store.phase, this.stride);
      this.wakeAround(count, store.phase ^ 1);
      this.cursor += count;
      if (this.cursor < current.length && timeUp()) return false;
    }
    store.endRound(this.stride);
    this.cursor = -1;
    return true;
  }

  /** Acts on the changes that the first `count` visits in the kernel's list made. */
  private wakeAround(count: number, phase: number): void {
    const { store, upcoming } = this;
    const { kernel } = store;
    kernel.words[WOKEN_COUNT >> 2] = 0;
    for (let visit = 0; (visit = kernel.code.wakeTiles(visit, count, phase)) < count;)
      store.createBeside(kernel.words[(VISITS >> 2) + visit * VISIT_WORDS], kernel.words[MISSING_PLACE >> 2]);
    const { words } = kernel;
    for (let i = 0; i < words[WOKEN_COUNT >> 2]; i++) upcoming.push(words[(WOKEN >> 2) + i]);
  }

  private wakeWhole(tile: number): void {
    const { phase, kernel } = this.store;
    const { words } = kernel;
    if (words[(tile >> 2) + PENDING + phase] === 0) this.upcoming.push(tile);
    words[(tile >> 2) + PENDING + phase] = ALL_ROWS;
  }

  /** Creates the missing neighbours that a tile's live cells could reach in a round. */
  private createWithinReach(tile: number): void {
    const { words } = this.store.kernel;
    if (!words.subarray(tile >> 2, (tile >> 2) + 9).includes(ABSENT)) return;
    let live = 0;
    let west = 0;
    let east = 0;
    for (let row = 0, at = this.store.cellsOf(tile); row < TILE_HEIGHT; row++, at += 2) {
      if (words[at] | words[at + 1]) live |= 1 << (row >> 1);
      if (words[at] & 15) west |= 1 << (row >> 1);
      if (words[at + 1] >>> 20) east |= 1 << (row >> 1);
    }
    words.set([tile, west, live, east], VISITS >> 2);
    this.wakeAround(1, this.store.phase);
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
