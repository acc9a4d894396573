// The one worker program. It is the simulation or a task server as it is told, in a worker or on the page.
import { Scheduler } from '../life/jobs.ts';
import type { Kernels } from '../life/kernel/kernel.ts';
import type { Threads } from '../life/kernel/threads.ts';
import { createResources } from '../life/resources.ts';
import type { WorkerSetup } from '../rpc/handshake.ts';
import type { Request } from '../rpc/port.ts';
import { serve, type Post } from '../rpc/server.ts';
import { needsFamilies } from '../simulation/needs-families.ts';
import { Simulation } from '../simulation/simulation.ts';
import type { TaskSetLoaders } from '../tasks/task-loaders.ts';

interface ProgramHost {
  readonly kernels: Kernels;
  /** Only the simulation is given these. */
  readonly threads?: Threads;
  readonly featureTasks: TaskSetLoaders;
  readonly post: Post;
  /** Runs a callback in a later turn of the event loop. */
  readonly defer: (callback: () => void) => void;
}

/** Returns the function that takes the page's requests. */
export function startProgram(
  { role, budgetBytes }: WorkerSetup,
  { kernels, threads, featureTasks, post, defer }: ProgramHost,
): (request: Request) => void {
  const resources = createResources(kernels, budgetBytes);
  const scheduler = new Scheduler(defer);

  if (role === 'tasks') {
    return serve(async (emit) => {
      const [{ createTaskServer }] = await Promise.all([import('../tasks/task-server.ts'), resources.loadFamilies()]);
      return createTaskServer(featureTasks, resources, scheduler, emit);
    }, post);
  }

  // The simulation is part of the first load, which has no room for the 31 KB of code for rules other than Life.
  const loadCodeFor = async (method: string, args: unknown[]) => {
    if (needsFamilies(method, args)) await resources.loadFamilies();
  };
  return serve((emit) => new Simulation({ ...resources, threads }, scheduler, emit), post, loadCodeFor);
}
