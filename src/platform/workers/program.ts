// The one worker program. It is the simulation or a task runner as it is told, in a worker or on the page.
import type { Families, Resources } from '../../life/engines/engine.ts';
import { NotYet } from '../../life/errors.ts';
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
  let loaded: Families | undefined;
  const load = async () => (loaded = (await import('../../life/families.ts')).createFamilies());
  const families = () => {
    if (!loaded) throw new NotYet(load());
    return loaded;
  };
  const resources = { kernels, families, budgetBytes, now: () => performance.now() };
  const scheduler = new Scheduler(defer);
  return serve(
    async (emit) =>
      role === 'simulation'
        ? new Simulation(resources, scheduler, emit)
        : (await Promise.all([import('../../tasks/tasks.ts'), load()]))[0].taskCalls(resources, scheduler, emit),
    post,
  );
}
