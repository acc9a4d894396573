// Shares a hunt's soups among the caller's thread and Node's worker threads, with the same result for any number.
import { mergeFinds, type Find, type HuntResults } from '../analysis/hunt/results.ts';
import type { SoupSearch } from '../analysis/hunt/search.ts';
import type { SoupRange } from '../analysis/hunt/soup-queue.ts';
import type { Symmetry } from '../analysis/hunt/symmetries.ts';
import { hunt as huntTask } from '../features/hunt/worker/hunt.ts';
import { sourceOf, type Rule } from '../life/rules/rule.ts';
import { runOnThread } from './run-on-thread.ts';
import { run } from './run-task.ts';

const PROGRESS_MS = 200;
/** A hunt that is over by this time starts no thread, which would take about as long again to be ready. */
const BEFORE_THREADS_MS = 100;
/** The caller's thread takes few soups at a time, since the others wait for it to hand them more. */
const SOUPS_FOR_CALLER = 16;
const MAX_SOUPS_FOR_THREAD = 256;

interface HuntOrder {
  readonly root: string;
  readonly count: number;
  readonly symmetry: Symmetry;
  readonly rule: Rule;
  readonly threads: number;
  readonly signal?: AbortSignal;
  readonly until?: AbortSignal;
  readonly onProgress?: (soups: number) => void;
}

/** Hands out ranges of soups, and adds up their results in the order of the soups, so that the first seeds are kept. */
class SoupTally {
  readonly finds = new Map<string, Find>();
  /** How many soups from the first on have been added up. */
  searched = 0;
  private readonly open: SoupRange[];
  private readonly waiting = new Map<number, HuntResults>();

  constructor(count: number) {
    this.open = count > 0 ? [{ first: 0, count }] : [];
  }

  get soupsOpen(): number {
    return this.open.reduce((sum, { count }) => sum + count, 0);
  }

  take(most: number): SoupRange | null {
    const range = this.open.shift();
    if (!range) return null;
    this.giveBack(range, most);
    return { first: range.first, count: Math.min(most, range.count) };
  }

  /** Opens a range again, apart from its first soups. */
  giveBack({ first, count }: SoupRange, skipped: number): void {
    if (skipped < count) this.open.unshift({ first: first + skipped, count: count - skipped });
  }

  report(range: SoupRange, results: HuntResults): void {
    this.giveBack(range, results.soups);
    if (results.soups > 0) this.waiting.set(range.first, results);
    for (let next = this.waiting.get(this.searched); next; next = this.waiting.get(this.searched)) {
      this.waiting.delete(this.searched);
      mergeFinds(this.finds, next.finds);
      this.searched += next.soups;
    }
  }
}

type RunHunt = (
  input: Parameters<typeof huntTask>[0],
  onUpdate: (results: HuntResults) => SoupSearch | null,
) => Promise<unknown>;

export async function huntOnThreads(order: HuntOrder): Promise<Iterable<Find>> {
  const { root, count, symmetry, rule, threads, until, onProgress } = order;
  const tally = new SoupTally(count);
  const searchOf = (range: SoupRange): SoupSearch => ({ ...range, root, symmetry, lifespanToBeat: Infinity });

  /** Searches until no soups are open. It starts with none, so that a thread that never starts holds none. */
  async function search(runHunt: RunHunt, soupsAtATime: () => number, afterReport?: () => void): Promise<void> {
    let range: SoupRange | null = { first: 0, count: 0 };
    const onUpdate = (results: HuntResults) => {
      if (range) tally.report(range, results);
      range = tally.take(soupsAtATime());
      afterReport?.();
      return range && searchOf(range);
    };
    try {
      await runHunt({ rule: sourceOf(rule), firstSearch: searchOf(range), reportMs: PROGRESS_MS }, onUpdate);
    } finally {
      if (range) tally.giveBack(range, 0);
    }
  }

  // Aborting this ends every thread, so that none outlives the call.
  const lifetime = new AbortController();
  const { signal } = lifetime;
  for (const given of [order.signal, until]) {
    given?.addEventListener('abort', () => lifetime.abort(), { signal });
    if (given?.aborted) lifetime.abort();
  }
  const onThread: RunHunt = (input, onUpdate) =>
    runOnThread({ featureId: 'hunt', name: 'hunt', input, onUpdate, onProgress() {} }, signal);
  const shareOfThread = () => Math.min(MAX_SOUPS_FOR_THREAD, Math.ceil(tally.soupsOpen / threads / 2));
  const onCaller: RunHunt = (input, onUpdate) => run(huntTask, input, rule, { signal, onUpdate });

  const startedAt = performance.now();
  let reportedAt = startedAt;
  const helping = new Set<Promise<unknown>>();
  let threadsLeft = threads - 1;
  function afterCallersReport(): void {
    const now = performance.now();
    for (; threadsLeft > 0 && now >= startedAt + BEFORE_THREADS_MS; threadsLeft--) {
      // The soups of a thread that fails are open again, so its failure only costs time.
      const help: Promise<unknown> = search(onThread, shareOfThread)
        .catch(() => {})
        .then(() => helping.delete(help));
      helping.add(help);
    }
    if (now < reportedAt + PROGRESS_MS || tally.searched === count) return;
    reportedAt = now;
    onProgress?.(tally.searched);
  }

  try {
    while (tally.searched < count && !signal.aborted) {
      if (tally.soupsOpen > 0) await search(onCaller, () => SOUPS_FOR_CALLER, afterCallersReport);
      else await Promise.race(helping);
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    lifetime.abort();
  }
  order.signal?.throwIfAborted();
  if (count > 0) onProgress?.(tally.searched);
  return tally.finds.values();
}
