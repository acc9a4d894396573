import { GROUPS_DONE, LAST_ROUND_VISITS, ROUND_VISITS, ROUNDS_LEFT, STRIDE, VISITS_LEFT } from '../../kernel/layout.ts';
import type { TileStore } from './tile-store.ts';

const VISITS_BETWEEN_CLOCK_READS = 128;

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
  /** After `run`, the tile that it stopped at because its changes reach a tile that does not exist, or 0. */
  frontierTile = 0;
  /** How many of the rounds from this one on must skip nothing. */
  private fullRounds = 2;

  constructor(private readonly store: TileStore) {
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

  /** Whether `run` has done enough work that the caller should check the time. */
  get isClockDue(): boolean {
    return this.store.kernel.words[VISITS_LEFT >> 2] === 0;
  }

  /** Sets the stride and drops any round under way. What one stride left in the other buffer is wrong for another. */
  restart(stride: number): void {
    const { words } = this.store.kernel;
    this.stride = stride;
    words[STRIDE >> 2] = stride;
    words[GROUPS_DONE >> 2] = 0;
    words[ROUND_VISITS >> 2] = 0;
    this.store.sleepAll();
    this.isUnderWay = false;
    this.fullRounds = 2;
  }

  /** Works for a short while on up to `most` rounds, and returns how many it completed. */
  run(most: number): number {
    const { store } = this;
    const { words, code } = store.kernel;
    if (this.isFull && !this.isUnderWay) for (const tile of store.all()) store.wake(tile);
    const asked = this.isFull ? 1 : Math.min(most, VISITS_BETWEEN_CLOCK_READS);
    words[ROUNDS_LEFT >> 2] = asked;
    words[VISITS_LEFT >> 2] ||= VISITS_BETWEEN_CLOCK_READS;
    this.frontierTile = code.runRounds();
    const completed = asked - words[ROUNDS_LEFT >> 2];
    this.isUnderWay = completed < asked;
    this.fullRounds = Math.max(0, this.fullRounds - completed);
    return completed;
  }
}
