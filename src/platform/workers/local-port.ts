import { TYPESCRIPT_KERNELS } from '../../life/kernel/fallback/typescript-kernel.ts';
import type { Port, PortListener } from '../../rpc/port.ts';
import { createDeferrer } from './defer.ts';
import type { Assignment } from './handshake.ts';
import { startProgram } from './program.ts';

/** The program on this thread, as asynchronous as in a worker. It never tries Wasm: here, a blocked attempt is logged. */
export function localPort(assignment: Assignment, { receive }: PortListener): Port {
  const { defer, close } = createDeferrer();
  const handle = startProgram(assignment, {
    kernels: TYPESCRIPT_KERNELS,
    defer,
    post: (reply) => defer(() => receive(reply)),
  });
  return { send: (request) => defer(() => handle(request)), close };
}
