// What a worker does. It says that it is ready, and then starts a program for each setup that the page sends.
import { fastestKernels } from '../life/kernel/wasm-kernel.ts';
import { createDeferrer } from '../rpc/defer.ts';
import { PROTOCOL_VERSION, type ReadyMessage, type WorkerSetup } from '../rpc/handshake.ts';
import type { Request } from '../rpc/port.ts';
import type { Post } from '../rpc/server.ts';
import type { TaskSetLoaders } from '../tasks/task-server.ts';
import { startProgram } from './program.ts';

export function serveWorker(featureTasks: TaskSetLoaders): void {
  const kernels = fastestKernels();
  let handleRequest: ((request: Request) => void) | null = null;

  /** Runs the one program of a worker that is not shared. */
  function servePage(setup: WorkerSetup): void {
    const post: Post = (message, transfer) => self.postMessage(message, { transfer });
    handleRequest = startProgram(setup, { kernels, featureTasks, post, defer: createDeferrer().defer });
  }

  /** Runs a program for one of the figures that share this worker, until that figure sends null. */
  function serveFigure(setup: WorkerSetup, port: MessagePort): void {
    const { defer, close } = createDeferrer();
    const post: Post = (message, transfer) => port.postMessage(message, transfer);
    const handle = startProgram(setup, { kernels, featureTasks, post, defer });
    port.addEventListener('message', ({ data }: MessageEvent<Request | null>) => {
      if (data) return handle(data);
      close();
      port.close();
    });
    port.start();
  }

  self.addEventListener('message', ({ data, ports: [port] }: MessageEvent<WorkerSetup | Request>) => {
    if (!('role' in data)) handleRequest?.(data);
    else if (port) serveFigure(data, port);
    else servePage(data);
  });
  self.postMessage({ type: 'ready', version: PROTOCOL_VERSION } satisfies ReadyMessage);
}
