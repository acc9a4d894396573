import { batchEnd, batchStart, type Batch } from './batches.ts';
import { addResults, NO_RESULTS, type HuntResults } from './results.ts';

const MIN_SOUPS = 4;
const MAX_SOUPS = 2000;

/** Consecutive soups, by their numbers. */
export interface SoupRange {
  readonly first: number;
  readonly count: number;
}

/** Shares the soups of one root among workers, and adds up their results in order, so that no batch has a gap. */
export class SoupQueue {
  private readonly batches: Map<number, Batch>;
  /** The first soup that no worker has been given. */
  private next = 0;
  /** The soups that workers were given and had no time for. */
  private readonly unfinished: SoupRange[] = [];
  /** Results that wait for those of earlier soups, by their first soup. */
  private readonly waiting = new Map<number, HuntResults>();
  /**
   * How many soups to hand out at once. It is about what a worker does between two reports, so that few results are
   * waiting when the hunt stops.
   */
  private rangeSize = MIN_SOUPS;

  /** `searched` has the stored batches of this root, whose soups are not handed out again. */
  constructor(
    private readonly root: string,
    searched: readonly Batch[],
  ) {
    this.batches = new Map(searched.map((batch) => [batch.first, batch]));
  }

  take(): SoupRange {
    const unfinished = this.unfinished.shift();
    if (unfinished) return unfinished;
    while (this.next < this.nextToAdd(this.next)) this.next = this.nextToAdd(this.next);
    const range = { first: this.next, count: Math.min(this.rangeSize, batchEnd(this.next) - this.next) };
    this.next += range.count;
    return range;
  }

  /**
   * Takes the results of a range, or of its first soups. Returns their batch and what it has grown by, or null if they
   * must wait.
   */
  report({ first, count }: SoupRange, results: HuntResults): { batch: Batch; added: HuntResults } | null {
    if (results.soups < count) {
      this.unfinished.push({ first: first + results.soups, count: count - results.soups });
      this.unfinished.sort((a, b) => a.first - b.first);
      this.rangeSize = Math.max(MIN_SOUPS, results.soups, Math.floor(this.rangeSize / 2));
    } else {
      this.rangeSize = Math.min(MAX_SOUPS, Math.max(this.rangeSize, 2 * count));
    }
    this.waiting.set(first, results);

    const ready: HuntResults[] = [];
    let next = this.nextToAdd(first);
    while (next < batchEnd(first)) {
      const part = this.waiting.get(next);
      if (!part) break;
      this.waiting.delete(next);
      ready.push(part);
      next += part.soups;
    }
    if (ready.length === 0) return null;
    const start = batchStart(first);
    const added = addResults(...ready);
    const batch = { ...addResults(this.batches.get(start) ?? NO_RESULTS, added), root: this.root, first: start };
    this.batches.set(start, batch);
    return { batch, added };
  }

  /** Gives the number of the first soup that is not yet counted in the batch of `soupNumber`. */
  private nextToAdd(soupNumber: number): number {
    const start = batchStart(soupNumber);
    return start + (this.batches.get(start)?.soups ?? 0);
  }
}
