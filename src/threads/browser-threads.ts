// The helper threads of a browser's worker. Each is a worker of its own, started from the same script.
import { limitedThreads, type Threads } from '../life/kernel/threads.ts';
import { PROTOCOL_VERSION, type ReadyMessage } from '../rpc/handshake.ts';
import { ThreadPool, type HelperThread } from './thread-pool.ts';

function startHelper(): HelperThread {
  // Only the dev server's workers are modules.
  const worker = new Worker(location.href, { type: import.meta.env.DEV ? 'module' : 'classic' });
  const ready = new Promise<void>((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<ReadyMessage>) => {
      if (data.version === PROTOCOL_VERSION) resolve();
    });
  });
  // The pool notices a dead helper by itself, and an error that went on up would count as this worker's own.
  worker.addEventListener('error', (event) => event.preventDefault());
  return { send: (order) => void ready.then(() => worker.postMessage(order)), end: () => worker.terminate() };
}

export function browserThreads(budgetBytes: number): Threads {
  const cores = navigator.hardwareConcurrency;
  // A core is left for drawing, unless that would leave none to help.
  const count = cores > 2 ? cores - 1 : cores;
  return limitedThreads(new ThreadPool({ startHelper, budgetBytes }), () => count);
}
