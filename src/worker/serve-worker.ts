// What a worker does. It says that it is ready, and then starts a program for each setup that the page sends.
// A worker that another worker has started is a helper thread, and is sent orders instead.
import { canShareMemory, type Threads } from '../life/kernel/threads.ts';
import { fastestKernels } from '../life/kernel/wasm-kernel.ts';
import { createDeferrer } from '../rpc/defer.ts';
import { PROTOCOL_VERSION, type ReadyMessage, type WorkerSetup } from '../rpc/handshake.ts';
import type { Request } from '../rpc/port.ts';
import type { Post } from '../rpc/server.ts';
import type { TaskSetLoaders } from '../tasks/task-loaders.ts';
import type { HelperOrder } from '../threads/helper.ts';
import { lazyThreads } from './lazy-threads.ts';
import { startProgram } from './program.ts';

export function serveWorker(featureTasks: TaskSetLoaders): void {
  const kernels = fastestKernels();
  let handleRequest: ((request: Request) => void) | null = null;
  let threads: Threads | undefined;

  /** Figures that share this worker share its helpers too. */
  function hostFor({ budgetBytes }: WorkerSetup) {
    if (canShareMemory()) threads ??= lazyThreads(budgetBytes);
    return { kernels, featureTasks, threads };
  }

  /** Runs the one program of a worker that is not shared. */
  function servePage(setup: WorkerSetup): void {
    const post: Post = (message, transfer) => self.postMessage(message, { transfer });
    handleRequest = startProgram(setup, { ...hostFor(setup), post, defer: createDeferrer().defer });
  }

  /** Runs a program for one of the figures that share this worker, until that figure sends null. */
  function serveFigure(setup: WorkerSetup, port: MessagePort): void {
    const { defer, close } = createDeferrer();
    const post: Post = (message, transfer) => port.postMessage(message, transfer);
    const handle = startProgram(setup, { ...hostFor(setup), post, defer });
    port.addEventListener('message', ({ data }: MessageEvent<Request | null>) => {
      if (data) return handle(data);
      close();
      port.close();
    });
    port.start();
  }

  self.addEventListener('message', ({ data, ports: [port] }: MessageEvent<WorkerSetup | HelperOrder | Request>) => {
    if (!('role' in data)) handleRequest?.(data);
    else if (data.role === 'helper') void import('../threads/helper.ts').then(({ help }) => help(data));
    else if (port) serveFigure(data, port);
    else servePage(data);
  });
  self.postMessage({ type: 'ready', version: PROTOCOL_VERSION } satisfies ReadyMessage);
}
