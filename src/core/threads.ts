// Runs tasks on Node's worker threads, with the same script that a browser's workers run.
import { DEFAULT_BUDGET_BYTES } from '../life/engines/engine.ts';
import type { WorkerSetup } from '../rpc/handshake.ts';
import { Pool } from '../rpc/pool.ts';
import type { RpcMessage } from '../rpc/port.ts';
import { runIn, type TaskRequest } from '../tasks/run-in-worker.ts';
import type { TaskCalls, TaskEvent } from '../tasks/task-server.ts';

/** The parts of Node that are used. They are asked for at run time, so that no bundler tries to follow an import. */
interface NodeProcess {
  getBuiltinModule?(name: 'node:os'): { availableParallelism(): number };
  getBuiltinModule?(name: 'node:worker_threads'): { Worker: new (code: string, options: object) => NodeThread };
}

interface NodeThread {
  on(event: 'message', listener: (message: RpcMessage | { type: 'ready' }) => void): void;
  on(event: 'error', listener: () => void): void;
  postMessage(message: unknown, transfer?: ArrayBuffer[]): void;
  terminate(): Promise<number>;
}

/** Gives a thread the `self` that the script expects. */
const PRELUDE = `{
  const port = process.getBuiltinModule('node:worker_threads').parentPort;
  globalThis.self = {
    postMessage: (message, options) => port.postMessage(message, options?.transfer),
    addEventListener: (type, listener) => port.addEventListener(type, listener),
  };
}`;

const nodeProcess = () => (globalThis as { process?: NodeProcess }).process;

/** The number of threads that can run at once. It is 1 outside Node. */
export const availableThreads = (): number => nodeProcess()?.getBuiltinModule?.('node:os').availableParallelism() ?? 1;

/** Runs a task on a new thread, which ends with the task or when the signal is aborted. */
export async function runOnThread(request: TaskRequest, signal: AbortSignal): Promise<unknown> {
  const { default: script } = await import('../../lib/worker.js?raw');
  const threads = nodeProcess()?.getBuiltinModule?.('node:worker_threads');
  if (!threads) throw new Error('There are no worker threads here.');
  const pool = new Pool<TaskCalls, TaskEvent>(({ receive, died }) => {
    // The process's own flags, such as `--input-type`, would change how the script is read.
    const thread = new threads.Worker(PRELUDE + script, { eval: true, execArgv: [] });
    thread.on('error', died);
    thread.on('message', (message) => {
      if (message.type !== 'ready') receive(message);
    });
    thread.postMessage({ role: 'tasks', budgetBytes: DEFAULT_BUDGET_BYTES } satisfies WorkerSetup);
    return { send: (request, transfer) => thread.postMessage(request, transfer), close: () => void thread.terminate() };
  });
  return pool.borrow(signal, (thread) => runIn(thread, request)).finally(() => pool.closeIdle());
}
