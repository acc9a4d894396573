import type { Resources } from '../life/engines/engine.ts';
import { messageOf } from '../life/errors.ts';
import { batched, Scheduler, SLICE_MS, type Job } from '../life/jobs.ts';
import type { Calls, Notice, Reply, Request } from './protocol.ts';

export interface Host extends Resources {
  readonly post: (reply: Reply, transfer: ArrayBuffer[]) => void;
  /** Runs a function in a task of its own. */
  readonly defer: (task: () => void) => void;
}

/** Answers some of the calls. They are apart so that a worker can be built with only one. */
export type Service = (resources: Resources, notify: (notice: Notice) => void, scheduler: Scheduler) => Partial<Calls>;

const isJob = (value: unknown): value is Job<unknown> =>
  value instanceof Object && Symbol.iterator in value && 'next' in value;

/** Pictures and saved boards are made for the caller alone, so they move instead of being copied. */
function buffersIn(value: unknown): ArrayBuffer[] {
  const { bytes, picture } = (value ?? {}) as { bytes?: unknown; picture?: { samples: unknown } | null };
  return [bytes, picture?.samples].flatMap((array) =>
    array instanceof Uint8Array ? [array.buffer as ArrayBuffer] : [],
  );
}

/** Starts some services, and returns the function that takes their requests. It runs alike in a worker and on the page. */
export function serve(host: Host, services: readonly Service[]): (request: Request) => void {
  const notify = (reply: Reply) => host.post(reply, []);
  const scheduler = new Scheduler(host.defer);
  const owners = services.map((service) => service(host, notify, scheduler));
  notify({ type: 'ready' });

  return ({ id, method, args }) => {
    const answer = (value: unknown) => host.post({ type: 'answer', id, value }, buffersIn(value));
    const refuse = (error: unknown) =>
      notify({ type: 'refusal', id, name: error instanceof Error ? error.name : 'Error', message: messageOf(error) });
    try {
      const owner = owners.find((calls) => method in calls) ?? {};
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
