// The page's side of tasks: each runs in a worker of its own, so the board stays live and cancelling is immediate.
import { Interrupted } from '../../rpc/client.ts';
import { Pool, WorkerDied } from '../../rpc/pool.ts';
import type { Connect } from '../../rpc/port.ts';
import type { tasks as builtInTasks } from '../../tasks/built-in.ts';
import { runIn } from '../../tasks/run-in-worker.ts';
import type { TaskCalls, TaskEvent } from '../../tasks/task-server.ts';
import type { InputOf, ResultOf, TaskSet, UpdateHandler } from '../../tasks/task.ts';
import type { LiveStore } from './live-state.ts';
import type { RunningTask, UiStore } from './ui-state.ts';

/** Work that ends sooner than this needs no progress bar. */
const SHOW_AFTER_MS = 150;

/** Runs one task of a set. A task that streams waits at each update until `onUpdate` has returned. */
export type CallTask<S extends TaskSet> = <Name extends keyof S & string>(
  name: Name,
  input: InputOf<S[Name]>,
  onUpdate?: UpdateHandler<S[Name]>,
) => Promise<ResultOf<S[Name]>>;

/** `work` may call any number of a set's tasks. `label` names it in the progress bar and in a failure. */
export interface TaskClient<S extends TaskSet> {
  /** Runs work with a progress bar and Cancel. Rejects with `Interrupted` if that is pressed. */
  readonly run: <T>(label: string, work: (call: CallTask<S>) => Promise<T>) => Promise<T>;
  /** Runs work without a progress bar. Rejects with `Interrupted` if the signal is aborted. */
  readonly runQuietly: <T>(label: string, signal: AbortSignal, work: (call: CallTask<S>) => Promise<T>) => Promise<T>;
}

/**
 * Makes the task client. Its own `run` and `runQuietly` are for the built-in tasks, and `of` gives a client for a
 * feature's.
 */
export function createTasks(connect: Connect, ui: UiStore, live: LiveStore) {
  const pool = new Pool<TaskCalls, TaskEvent>(connect);
  const running = new Set<RunningTask>();
  const onProgress = (progress: number) => live.setState({ progress });

  /** Shows a progress bar with Cancel until `work` has settled. */
  async function watch<T>(task: RunningTask, work: Promise<T>): Promise<T> {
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

  function clientFor<S extends TaskSet>(featureId: string | null): TaskClient<S> {
    function runQuietly<T>(label: string, signal: AbortSignal, work: (call: CallTask<S>) => Promise<T>): Promise<T> {
      const call: CallTask<S> = (name, input, onUpdate) => {
        const result = pool.borrow(signal, (worker) => runIn(worker, { featureId, name, input, onUpdate, onProgress }));
        return result as Promise<ResultOf<S[typeof name]>>;
      };
      // `work` may be waiting for something other than a task, so an abort rejects without it.
      return new Promise((resolve, reject) => {
        const cancel = () => reject(new Interrupted());
        const fail = (error: unknown) => {
          const hasDied = error instanceof WorkerDied;
          reject(hasDied ? new Error(`${label} failed, probably for lack of memory. The board is unchanged.`) : error);
        };
        signal.addEventListener('abort', cancel);
        void work(call)
          .then(resolve, fail)
          .finally(() => signal.removeEventListener('abort', cancel));
      });
    }

    function run<T>(label: string, work: (call: CallTask<S>) => Promise<T>): Promise<T> {
      const cancelling = new AbortController();
      return watch({ label, cancel: () => cancelling.abort() }, runQuietly(label, cancelling.signal, work));
    }

    return { run, runQuietly };
  }

  return {
    ...clientFor<typeof builtInTasks>(null),
    /** `S` is `typeof tasks` of `src/features/ID/tasks.ts`, which the page imports only as a type. */
    of: <S extends TaskSet>(featureId: string) => clientFor<S>(featureId),
    watch,
    closeIdleWorkers: () => pool.closeIdle(),
    cancelAll: () => running.forEach((task) => task.cancel()),
  };
}

export type Tasks = ReturnType<typeof createTasks>;
