import { fastestKernels } from '../life/kernel/wasm-kernel.ts';
import type { Request } from '../rpc/port.ts';
import type { Post } from '../rpc/server.ts';
import { createDeferrer } from '../rpc/defer.ts';
import { PROTOCOL_VERSION, type WorkerSetup, type Ready } from '../rpc/handshake.ts';
import { FEATURE_TASKS } from './feature-tasks.ts';
import { startProgram } from './program.ts';

const post: Post = (reply, transfer) => self.postMessage(reply, { transfer });
const kernels = fastestKernels();
let receive: ((request: Request) => void) | null = null;

/** Runs a program for one of many figures, until it sends null. */
function serveGuest(setup: WorkerSetup, port: MessagePort): void {
  const { defer, close } = createDeferrer();
  const handle = startProgram(setup, {
    featureTasks: FEATURE_TASKS,
    kernels,
    defer,
    post: (...message) => port.postMessage(...message),
  });
  port.addEventListener('message', ({ data }: MessageEvent<Request | null>) =>
    data ? handle(data) : (close(), port.close()),
  );
  port.start();
}

self.addEventListener('message', ({ data, ports: [port] }: MessageEvent<WorkerSetup | Request>) => {
  if ('role' in data && port) serveGuest(data, port);
  else if ('role' in data)
    receive = startProgram(data, { featureTasks: FEATURE_TASKS, kernels, post, defer: createDeferrer().defer });
  else receive?.(data);
});
self.postMessage({ type: 'ready', version: PROTOCOL_VERSION } satisfies Ready);
