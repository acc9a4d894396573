// Runs tasks on Node's worker threads, with the same script that a browser's workers run.
import { DEFAULT_BUDGET_BYTES } from '../life/engines/engine.ts';
import type { WorkerSetup } from '../rpc/handshake.ts';
import { Pool } from '../rpc/pool.ts';
import type { RpcMessage } from '../rpc/port.ts';
import { runIn, type TaskRequest } from '../tasks/run-in-worker.ts';
import type { TaskCalls, TaskEvent } from '../tasks/task-server.ts';
import { startThread } from './node-threads.ts';

/** Runs a task on a new thread, which ends with the task or when the signal is aborted. */
export async function runOnThread(request: TaskRequest, signal: AbortSignal): Promise<unknown> {
  const { default: script } = await import('../../lib/worker.js?raw');
  const pool = new Pool<TaskCalls, TaskEvent>(({ receive, died }) => {
    const thread = startThread(script);
    thread.on('error', died);
    thread.on('message', (message: RpcMessage | { type: 'ready' }) => {
      if (message.type !== 'ready') receive(message);
    });
    thread.postMessage({ role: 'tasks', budgetBytes: DEFAULT_BUDGET_BYTES } satisfies WorkerSetup);
    return { send: (request, transfer) => thread.postMessage(request, transfer), close: () => void thread.terminate() };
  });
  return pool.borrow(signal, (thread) => runIn(thread, request)).finally(() => pool.closeIdle());
}
