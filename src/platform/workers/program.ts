// The one worker program. It is the simulation or a task runner as it is told, in a worker or on the page.
import type { Resources } from '../../life/engines/engine.ts';
import { Scheduler } from '../../life/jobs.ts';
import type { Request } from '../../rpc/port.ts';
import { serve, type Post } from '../../rpc/server.ts';
import { Simulation } from '../../simulation/simulation.ts';
import type { Assignment } from './handshake.ts';

interface Host extends Pick<Resources, 'kernels'> {
  readonly post: Post;
  /** Runs a function in a task of its own. */
  readonly defer: (task: () => void) => void;
}

export function startProgram(
  { role, budgetBytes }: Assignment,
  { kernels, post, defer }: Host,
): (request: Request) => void {
  const resources = { kernels, budgetBytes, now: () => performance.now() };
  const scheduler = new Scheduler(defer);
  return serve(
    async (emit) =>
      role === 'simulation'
        ? new Simulation(resources, scheduler, emit)
        : (await import('../../tasks/tasks.ts')).taskCalls(resources, scheduler, emit),
    post,
  );
}
