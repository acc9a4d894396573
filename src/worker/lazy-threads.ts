import type { Threads } from '../life/kernel/threads.ts';

/** Loads the code for helper threads when a run first asks for one. Until then, or if that fails, the run goes on alone. */
export function lazyThreads(budgetBytes: number): Threads {
  let threads: Threads | undefined;
  let loading: Promise<unknown> | undefined;
  const load = async () => {
    const { browserThreads } = await import('../threads/browser-threads.ts');
    threads = browserThreads(budgetBytes);
  };
  return {
    enlist(kernel, job, most) {
      if (most > 1) loading ??= load().catch(() => {});
      return threads?.enlist(kernel, job, most) ?? 1;
    },
    run: (batch, timeUp) => threads?.run(batch, timeUp) ?? 'lost',
    release: (kernel) => threads?.release(kernel),
  };
}
