// The one search that may run at a time, whichever tab of the panel it belongs to.
import { createStore } from 'zustand/vanilla';
import { messageOf } from '../../../life/errors.ts';

export type SolveTab = 'before' | 'still' | 'find';

export interface ActivityState {
  /** The tab whose search is running. */
  readonly running: SolveTab | null;
  /** Why the latest search could not go on. */
  readonly failure: { readonly tab: SolveTab; readonly text: string } | null;
}

export function createActivity() {
  const state = createStore<ActivityState>(() => ({ running: null, failure: null }));
  let lifetime: AbortController | undefined;

  function stop(): void {
    lifetime?.abort();
    state.setState({ running: null });
  }

  /** Stops any other search, and runs this one. Never rejects: a failure is kept for the panel to show. */
  async function run(tab: SolveTab, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    // An abort ends workers, so one that has just finished is left alone, and stays warm.
    if (state.getState().running) lifetime?.abort();
    lifetime = new AbortController();
    const { signal } = lifetime;
    state.setState({ running: tab, failure: null });
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) state.setState({ failure: { tab, text: messageOf(error) } });
    }
    if (!signal.aborted) state.setState({ running: null });
  }

  return { state, run, stop };
}

export type Activity = ReturnType<typeof createActivity>;
