// What a helper thread does: it runs jobs in one kernel until it is told to stop, and then waits for another.
import type { JobName } from '../life/kernel/threads.ts';
import { link, type WasmParts } from '../life/kernel/wasm-instance.ts';
import { JobQueues, NO_JOB } from './job-queues.ts';

/** The one message that a helper is sent, once for each kernel. */
export interface HelperOrder {
  readonly role: 'helper';
  /** The helper's number, from 1. */
  readonly thread: number;
  readonly jobName: JobName;
  readonly modules: WasmParts<WebAssembly.Module>;
  readonly memory: WebAssembly.Memory;
  /** The buffer of a `JobQueues`. */
  readonly queues: SharedArrayBuffer;
}

export type JobCode = Readonly<Record<JobName, (job: number, thread: number) => void>>;

/** Blocks the thread until the queues are closed. */
export function help({ thread, jobName, modules, memory, queues: buffer }: HelperOrder): void {
  const runJob = (link(modules, memory) as JobCode)[jobName];
  const queues = new JobQueues(buffer);
  try {
    while (queues.awaitJobs(thread)) {
      let finished = 0;
      for (let job = queues.take(thread); job !== NO_JOB; job = queues.take(thread)) {
        runJob(job, thread);
        finished++;
      }
      if (finished > 0) queues.reportFinished(finished);
    }
  } catch {
    queues.reportFailure();
  }
}
