// The helper threads that step one pattern together, in Node.
import helperScript from '../../lib/helper.js?raw';
import { DEFAULT_BUDGET_BYTES } from '../life/engines/engine.ts';
import { limitedThreads, type Threads } from '../life/kernel/threads.ts';
import { ThreadPool, type HelperThread } from '../threads/thread-pool.ts';
import { startThread } from './node-threads.ts';

/** Serves every caller, one run at a time, so that its threads stay warm between calls. */
let sharedPool: ThreadPool | undefined;

export function startHelper(): HelperThread {
  const thread = startThread(helperScript);
  // The pool notices a dead helper by itself, and an error that nothing listens for would end the process.
  thread.on('error', () => {});
  thread.unref();
  return { send: (order) => thread.postMessage(order), end: () => void thread.terminate() };
}

/** `count` includes the caller's own thread. */
export function helperThreads(count: number): Threads | undefined {
  if (count < 2) return undefined;
  sharedPool ??= new ThreadPool({ startHelper, budgetBytes: DEFAULT_BUDGET_BYTES });
  return limitedThreads(sharedPool, () => count);
}
