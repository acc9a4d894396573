import { Interrupted } from '../rpc/client.ts';
import { Pool, WorkerDied } from '../rpc/pool.ts';
import type { Answer, Arguments, Connect } from '../rpc/port.ts';
import type { TaskCalls } from '../tasks/protocol.ts';
import type { LiveStore, Task, UiStore } from './state.ts';

/** Work that ends sooner than this needs no progress bar. */
const SHOW_AFTER_MS = 150;

type Call = <M extends keyof TaskCalls>(method: M, ...args: Arguments<TaskCalls[M]>) => Promise<Answer<TaskCalls[M]>>;

/** Long work, which a person can watch and cancel. */
export function createTasks(connect: Connect, ui: UiStore, live: LiveStore) {
  const pool = new Pool<TaskCalls>(connect);
  const running = new Set<Task>();

  async function watch<T>(task: Task, work: Promise<T>): Promise<T> {
    const timer = setTimeout(() => ui.patch({ task }), SHOW_AFTER_MS);
    live.setState({ progress: null });
    running.add(task);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      running.delete(task);
      if (ui.getState().task === task) ui.patch({ task: [...running].at(-1) ?? null });
    }
  }

  /** `work` makes its calls in another worker, so the board stays live and aborting is immediate. */
  function runQuietly<T>(label: string, signal: AbortSignal, work: (call: Call) => Promise<T>): Promise<T> {
    const watcher = { signal, progress: (progress: number) => live.setState({ progress }) };
    let cancel = () => {};
    const cancelled = new Promise<never>((_, reject) => (cancel = () => reject(new Interrupted())));
    signal.addEventListener('abort', cancel);
    const done = work((method, ...args) => pool.call(watcher, method, ...args)).catch((error: unknown) => {
      if (!(error instanceof WorkerDied)) throw error;
      throw new Error(`${label} failed, probably for lack of memory. The board is unchanged.`);
    });
    return Promise.race([done, cancelled]).finally(() => signal.removeEventListener('abort', cancel));
  }

  /** The same, with a progress bar and Cancel. */
  function run<T>(label: string, work: (call: Call) => Promise<T>): Promise<T> {
    const cancelling = new AbortController();
    return watch({ label, cancel: () => cancelling.abort() }, runQuietly(label, cancelling.signal, work));
  }

  return {
    watch,
    run,
    runQuietly,
    closeIdleWorkers: () => pool.closeIdle(),
    cancelAll: () => running.forEach((task) => task.cancel()),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
