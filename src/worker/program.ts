// The one worker program. It is the simulation or a task runner as it is told, in a worker or on the page.
import type { Resources } from '../life/engines/engine.ts';
import { NotYet } from '../life/errors.ts';
import { Scheduler } from '../life/jobs.ts';
import type { Request } from '../rpc/port.ts';
import { serve, type Post } from '../rpc/server.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { TaskSetLoaders } from '../tasks/task-server.ts';
import type { Assignment } from '../rpc/handshake.ts';

interface Host extends Pick<Resources, 'kernels'> {
  readonly featureTasks: TaskSetLoaders;
  readonly post: Post;
  /** Runs a function in a task of its own. */
  readonly defer: (task: () => void) => void;
}

/** Code that is fetched when first asked for. Until it has come, `get` throws `NotYet`. */
function onDemand<T>(fetch: () => Promise<T>) {
  let loaded: T | undefined;
  const load = async () => (loaded ??= await fetch());
  const get = (): T => {
    if (!loaded) throw new NotYet(load());
    return loaded;
  };
  return { load, get };
}

export function startProgram(
  { role, budgetBytes }: Assignment,
  { kernels, post, defer, featureTasks }: Host,
): (request: Request) => void {
  const families = onDemand(async () => (await import('../life/families.ts')).createFamilies());
  const planeEngine = onDemand(async () => (await import('../life/engines/plane.ts')).planeEngine);
  const resources = {
    kernels,
    budgetBytes,
    now: () => performance.now(),
    families: families.get,
    planeEngine: planeEngine.get,
  };
  const scheduler = new Scheduler(defer);
  return serve(async (emit) => {
    if (role === 'simulation') return new Simulation(resources, scheduler, emit);
    const [{ createTaskServer }] = await Promise.all([
      import('../tasks/task-server.ts'),
      families.load(),
      planeEngine.load(),
    ]);
    return createTaskServer(featureTasks, resources, scheduler, emit);
  }, post);
}
