import type { Line, Port } from '../../editor/services.ts';
import { TYPESCRIPT_KERNELS } from '../../life/kernel/fallback/typescript-kernel.ts';
import { serve } from '../../simulation/server.ts';
import { simulationService } from '../../simulation/simulation.ts';
import { taskService } from '../../tasks/tasks.ts';
import { memoryBudget } from './budget.ts';
import { createDeferrer } from './defer.ts';

/** The simulation on this thread, as asynchronous as in a worker. It never tries Wasm: here, a blocked attempt is logged. */
export function localPort(receive: Line['receive']): Port {
  const { defer, close } = createDeferrer();
  const handle = serve(
    {
      kernels: TYPESCRIPT_KERNELS,
      budgetBytes: memoryBudget(),
      now: () => performance.now(),
      defer,
      post: (reply) => defer(() => receive(reply)),
    },
    [simulationService, taskService(() => import('../../formats/input/unpack.ts'))],
  );
  return { send: (request) => defer(() => handle(request)), close };
}
