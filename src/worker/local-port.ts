import { TYPESCRIPT_KERNELS } from '../life/kernel/fallback/typescript-kernel.ts';
import type { Port, PortListener } from '../rpc/port.ts';
import { createDeferrer } from '../rpc/defer.ts';
import type { WorkerSetup } from '../rpc/handshake.ts';
import { FEATURE_TASKS } from './feature-tasks.ts';
import { startProgram } from './program.ts';

/** The program on this thread, as asynchronous as in a worker. It never tries Wasm: here, a blocked attempt is logged. */
export function localPort(setup: WorkerSetup, { receive }: PortListener): Port {
  const { defer, close } = createDeferrer();
  const handle = startProgram(setup, {
    featureTasks: FEATURE_TASKS,
    kernels: TYPESCRIPT_KERNELS,
    defer,
    post: (reply) => defer(() => receive(reply)),
  });
  return { send: (request) => defer(() => handle(request)), close };
}
