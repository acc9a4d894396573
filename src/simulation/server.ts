import type { Resources } from '../life/engines/engine.ts';
import { messageOf } from '../life/errors.ts';
import { SLICE_MS, type Job } from '../life/universe.ts';
import type { Reply, Request } from './protocol.ts';
import { batched, Scheduler } from './scheduler.ts';
import { Simulation } from './simulation.ts';
import { createTasks } from './tasks.ts';

export interface Host extends Resources {
  readonly post: (reply: Reply, transfer: ArrayBuffer[]) => void;
  /** Runs a function in a task of its own. */
  readonly defer: (task: () => void) => void;
  readonly historyBytes?: number;
}

const isJob = (value: unknown): value is Job<unknown> =>
  value instanceof Object && Symbol.iterator in value && 'next' in value;

/** Pictures and saved boards are made for the caller alone, so they move instead of being copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
  const { bytes, picture } = (value ?? {}) as { bytes?: unknown; picture?: { samples: unknown } | null };
  return [bytes, picture?.samples].flatMap((array) =>
    array instanceof Uint8Array ? [array.buffer as ArrayBuffer] : [],
  );
}

/** Starts a simulation, and returns the function that takes its requests. It runs alike in a worker and on the page. */
export function serve(host: Host): (request: Request) => void {
  const notify = (reply: Reply) => host.post(reply, []);
  const scheduler = new Scheduler(host.defer);
  const simulation = new Simulation(host, scheduler, notify, host.historyBytes);
  const tasks = createTasks(host, notify);
  notify({ type: 'ready' });

  return ({ id, method, args }) => {
    const answer = (value: unknown) => host.post({ type: 'answer', id, value }, buffersIn(value));
    const refuse = (error: unknown) =>
      notify({ type: 'refusal', id, name: error instanceof Error ? error.name : 'Error', message: messageOf(error) });
    try {
      const owner = method in tasks ? tasks : simulation;
      const result = (Reflect.get(owner, method) as (...values: unknown[]) => unknown).apply(owner, args);
      if (result instanceof Promise) result.then(answer, refuse);
      // Waiting must not spin for a whole slice, so only real work is batched.
      else if (isJob(result))
        scheduler.run(method === 'arrive' ? result : batched(result, host.now, SLICE_MS), answer, refuse);
      else answer(result);
    } catch (error) {
      refuse(error);
    }
  };
}
