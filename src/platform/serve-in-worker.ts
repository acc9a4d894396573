import { fastestKernels } from '../life/kernel/wasm-kernel.ts';
import type { Request } from '../simulation/protocol.ts';
import { serve, type Service } from '../simulation/server.ts';
import { memoryBudget } from './workers/budget.ts';
import { createDeferrer } from './workers/defer.ts';

/** Makes this worker answer requests. */
export function serveInWorker(...services: Service[]): void {
  const receive = serve(
    {
      kernels: fastestKernels(),
      budgetBytes: memoryBudget(),
      now: () => performance.now(),
      defer: createDeferrer().defer,
      post: (reply, transfer) => self.postMessage(reply, { transfer }),
    },
    services,
  );

  self.addEventListener('message', (event: MessageEvent<Request>) => receive(event.data));
}
