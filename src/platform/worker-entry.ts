import { fastestKernels } from '../life/kernel/wasm-kernel.ts';
import type { Request } from '../simulation/protocol.ts';
import { serve } from '../simulation/server.ts';
import { memoryBudget } from './budget.ts';
import { createDeferrer } from './defer.ts';

const receive = serve({
  kernels: fastestKernels(),
  budgetBytes: memoryBudget(),
  now: () => performance.now(),
  defer: createDeferrer().defer,
  post: (reply, transfer) => self.postMessage(reply, { transfer }),
});

self.addEventListener('message', (event: MessageEvent<Request>) => receive(event.data));
