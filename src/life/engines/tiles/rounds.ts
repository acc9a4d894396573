import { GROUPS, GROUPS_DONE, LAST_ROUND_VISITS, ROUNDS_LEFT, STRIDE, VISITS_LEFT } from '../../kernel/layout.ts';
import { MAX_CACHED_GROUPS } from '../../kernel/shared/tile-rounds.ts';
import { MAX_JOBS, type Threads } from '../../kernel/threads.ts';
import type { TileStore } from './tile-store.ts';

const VISITS_BETWEEN_CLOCK_READS = 128;
/** With fewer tiles than this for each thread, handing out a round takes longer than it saves. */
const MIN_VISITS_PER_THREAD = 48;

const NO_TILES: readonly number[] = [];

/**
 * Steps a store's tiles in the kernel. A round takes every tile from one buffer to the other, `stride` generations on.
 * Rows whose surroundings are as they were two rounds ago already hold their answer, so they are skipped:
 * that covers still lifes and period 2 at any stride, and periods 4 and 8 at the full one.
 *
 * The invariant: when a round begins, every row that is not pending holds, in the buffer to be written, just what
 * the round would write. A tile that does not exist counts as empty in both. Two full rounds at one stride
 * establish this, and from then on waking the rows within reach of each change keeps it. Two rounds are an even
 * number of generations, so it holds for the alternating circuits of B0 as well.
 */
export class Rounds {
  stride = 1;
  /** Whether a round has been begun and is not complete. */
  isUnderWay = false;
  /** After `run`, the tiles whose changes in the last round reach a tile that does not exist. See `PLACES_REACHED`. */
  frontier = NO_TILES;
  /** Whether `run` has done enough work that the caller should check the time. */
  isClockDue = false;
  /** How many of the rounds from this one on must skip nothing. */
  private fullRounds = 2;

  constructor(
    private readonly store: TileStore,
    private readonly threads?: Threads,
  ) {
    this.restart(1);
  }

  /** Whether the round that is next, or under way, skips nothing. */
  get isFull(): boolean {
    return this.fullRounds > 0;
  }

  /** Whether the last round skipped every tile, so that every pair of rounds from now on ends where it began. */
  get isAtRest(): boolean {
    return !this.isFull && this.store.kernel.words[LAST_ROUND_VISITS >> 2] === 0;
  }

  /** Sets the stride and drops any round under way. What one stride left in the other buffer is wrong for another. */
  restart(stride: number): void {
    this.stride = stride;
    this.store.kernel.words[STRIDE >> 2] = stride;
    this.store.wakeLists.sleepAll();
    this.isUnderWay = false;
    this.fullRounds = 2;
  }

  /** Works for a short while on up to `most` rounds, and returns how many it completed. */
  run(most: number, timeUp: () => boolean): number {
    const { store } = this;
    if (this.isFull && !this.isUnderWay) for (const tile of store.all()) store.wakeLists.wake(tile);
    this.frontier = NO_TILES;
    const threads = this.enlistThreads();
    if (threads > 1) return this.runTogether(threads, timeUp);
    return this.runAlone(this.isFull ? 1 : Math.min(most, VISITS_BETWEEN_CLOCK_READS));
  }

  releaseThreads(): void {
    this.threads?.release(this.store.kernel);
  }

  /** Returns how many threads the round is to be shared among. */
  private enlistThreads(): number {
    const { store, threads } = this;
    if (!threads) return 1;
    const visits = this.isFull ? store.size : store.kernel.words[LAST_ROUND_VISITS >> 2];
    const count = threads.enlist(store.kernel, 'stepListedGroup', Math.floor(visits / MIN_VISITS_PER_THREAD));
    store.wakeLists.ensureThreads(count);
    return count;
  }

  private runAlone(rounds: number): number {
    const { words, code } = this.store.kernel;
    words[ROUNDS_LEFT >> 2] = rounds;
    if (words[VISITS_LEFT >> 2] <= 0) words[VISITS_LEFT >> 2] = VISITS_BETWEEN_CLOCK_READS;
    const hasFrontier = code.runRounds() === 1;
    if (hasFrontier) this.frontier = this.store.wakeLists.takeFrontier();
    const completed = rounds - words[ROUNDS_LEFT >> 2];
    this.isUnderWay = completed < rounds && !hasFrontier;
    this.isClockDue = words[VISITS_LEFT >> 2] <= 0;
    this.fullRounds = Math.max(0, this.fullRounds - completed);
    return completed;
  }

  /** Works on one round, with each awake group of tiles as a job. */
  private runTogether(threads: number, timeUp: () => boolean): number {
    const { store } = this;
    const { code, words } = store.kernel;
    const jobs = code.listAwakeGroups(MAX_JOBS);
    // Turning round would change which groups a thread takes from another's queue, and move them between the caches.
    const isBackwards = store.phase === 1 && jobs > threads * MAX_CACHED_GROUPS;
    const outcome = this.threads?.run({ jobs, threads, isBackwards }, timeUp);
    let completed = 0;
    this.isUnderWay = true;
    if (outcome === 'lost') {
      // The buffer that was read is whole, so the round can be done again.
      store.forgetNextCounts();
      this.restart(this.stride);
    } else if (outcome === 'done' && jobs < MAX_JOBS) {
      words[GROUPS_DONE >> 2] = words[GROUPS >> 2];
      completed = this.runAlone(1);
    }
    this.isClockDue = true;
    return completed;
  }
}
