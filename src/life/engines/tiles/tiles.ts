import { maxBigInt } from '../../bits.ts';
import { outOfMemory, RunLimitError } from '../../errors.ts';
import type { Raster } from '../../geometry/raster.ts';
import type { Job } from '../../jobs.ts';
import { ABSENT, PARITY, PLACES_REACHED, TILE_HEIGHT, TILE_REACH } from '../../kernel/layout.ts';
import { placesReached } from '../../kernel/shared/wake-lists.ts';
import { boundsOf, countLeaves } from '../../pattern/measure.ts';
import { sideOf, type Pattern } from '../../pattern/pattern.ts';
import { tightened } from '../../pattern/region.ts';
import type { Engine, Resources, Start } from '../engine.ts';
import { Rounds } from './rounds.ts';
import { TileStore, tilesWithin } from './tile-store.ts';

/** A pattern may span 2^36 cells, since a tile's column and row are 32 bits. */
const WIDEST_LEVEL = 36;
const MIN_TILES_TO_SWEEP = 256;

/** Runs the plane as sparse tiles, which are created as cells come within reach of them. */
export class TilesEngine implements Engine {
  private readonly store: TileStore;
  private readonly rounds: Rounds;
  private sweepAt = MIN_TILES_TO_SWEEP;

  constructor(start: Start, resources: Resources) {
    const { cells: pattern, rule } = start;
    const { budgetBytes } = resources;
    const tight = tightened(pattern);
    const box = tight.level > WIDEST_LEVEL ? boundsOf(tight) : null;
    if (box && maxBigInt(box.width, box.height) > sideOf(WIDEST_LEVEL)) {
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
    this.rounds = new Rounds(this.store, resources.threads);
    this.store.load(pattern);
  }

  get size(): number {
    return this.store.size;
  }

  /** Starts again in the same memory with new cells, which must be few and near the first pattern's origin. */
  refill({ cells, generation }: Omit<Start, 'rule'>): void {
    this.store.clear();
    this.store.kernel.words[PARITY >> 2] = Number(generation & 1n);
    this.rounds.restart(1);
    this.sweepAt = MIN_TILES_TO_SWEEP;
    this.store.load(cells);
  }

  advance(limit: bigint, timeUp: () => boolean): bigint {
    const { store, rounds } = this;
    const wanted = Math.min(Number(limit), Number.MAX_SAFE_INTEGER);
    let done = 0;
    try {
      while (done < wanted) {
        const stride = this.chooseStride(wanted - done);
        const left = Math.floor((wanted - done) / stride);
        if (rounds.isAtRest && left >= 2) return limit - ((limit - BigInt(done)) % BigInt(2 * stride));
        if (!rounds.isUnderWay) this.prepareRound();
        done += stride * rounds.run(store.size >= this.sweepAt ? 1 : left, timeUp);
        for (const tile of rounds.frontier) this.spreadFrom(tile, store.kernel.words[(tile >> 2) + PLACES_REACHED]);
        if (rounds.isClockDue && timeUp()) break;
      }
    } catch (error) {
      rounds.restart(rounds.stride);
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

  copy(): Job<Pattern> {
    return this.store.copy();
  }

  release(): void {
    this.rounds.releaseThreads();
  }

  /** A change of stride costs two full rounds, so short requests keep the one in use when they can. */
  private chooseStride(remaining: number): number {
    const { rounds } = this;
    let { stride } = rounds;
    if (remaining >= 4 * TILE_REACH) stride = TILE_REACH;
    else if (remaining < stride) stride = 1;
    if (stride !== rounds.stride) rounds.restart(stride);
    return stride;
  }

  private prepareRound(): void {
    const { store } = this;
    // Tiles are created first, so that a new one is stepped whole, and not just beside the cells that led to it.
    if (this.rounds.isFull) for (const tile of store.all()) this.createWithinReach(tile);
    else if (store.size >= this.sweepAt) this.sweep();
  }

  /** Creates and wakes the missing neighbours of a tile, among those that `places` has a bit for. */
  private spreadFrom(tile: number, places: number): void {
    const { store } = this;
    for (let place = 0; place < 9; place++) {
      const isMissing = store.kernel.words[(tile >> 2) + place] === ABSENT;
      if (isMissing && (places >> place) & 1) store.wakeLists.wake(store.createBeside(tile, place));
    }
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
      if (words[at] & 255) west |= 1 << (row >> 1);
      if (words[at + 1] >>> 24) east |= 1 << (row >> 1);
    }
    this.spreadFrom(tile, placesReached(west, live, east));
  }

  /** Frees the empty tiles that spaceships leave behind. */
  private sweep(): void {
    const { store } = this;
    for (const tile of store.all()) {
      if (store.wakeLists.isAwake(tile)) continue;
      if (store.countIn(tile, 0) === 0 && store.countIn(tile, 1) === 0) store.remove(tile);
    }
    this.sweepAt = Math.max(MIN_TILES_TO_SWEEP, store.size * 1.5);
  }
}
