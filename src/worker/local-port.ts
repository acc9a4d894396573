import { TYPESCRIPT_KERNELS } from '../life/kernel/fallback/typescript-kernel.ts';
import { createDeferrer } from '../rpc/defer.ts';
import type { WorkerSetup } from '../rpc/handshake.ts';
import type { Port, PortListener } from '../rpc/port.ts';
import type { TaskSetLoaders } from '../tasks/task-loaders.ts';
import { startProgram } from './program.ts';

/**
 * Runs the program on the page, as asynchronously as in a worker. It never tries Wasm, since the page would log a
 * blocked attempt.
 */
export function localPort(setup: WorkerSetup, { receive }: PortListener, featureTasks: TaskSetLoaders): Port {
  const { defer, close } = createDeferrer();
  const handle = startProgram(setup, {
    featureTasks,
    kernels: TYPESCRIPT_KERNELS,
    defer,
    post: (message) => defer(() => receive(message)),
  });
  return { send: (request) => defer(() => handle(request)), close };
}
