import type { Port } from '../editor/services.ts';
import { TYPESCRIPT_KERNELS } from '../life/kernel/typescript-kernel.ts';
import type { Reply } from '../simulation/protocol.ts';
import { serve } from '../simulation/server.ts';
import { memoryBudget } from './budget.ts';
import { createDeferrer } from './defer.ts';

/** The simulation on this thread, as asynchronous as in a worker. It never tries Wasm: here, a blocked attempt is logged. */
export function localPort(receive: (reply: Reply) => void): Port {
  const { defer, close } = createDeferrer();
  const handle = serve({
    kernels: TYPESCRIPT_KERNELS,
    budgetBytes: memoryBudget(),
    now: () => performance.now(),
    defer,
    post: (reply) => defer(() => receive(reply)),
  });
  return { send: (request) => defer(() => handle(request)), close };
}
