// The caller's side of running a task in a worker.
import type { BorrowedWorker } from '../rpc/pool.ts';
import type { TaskCalls, TaskEvent } from './task-server.ts';

export interface TaskRequest {
  readonly featureId: string | null;
  readonly name: string;
  readonly input: unknown;
  readonly onUpdate?: (update: never) => unknown;
  readonly onProgress: (share: number) => void;
}

export function runIn(worker: BorrowedWorker<TaskCalls, TaskEvent>, request: TaskRequest): Promise<unknown> {
  const { featureId, name, input, onUpdate, onProgress } = request;
  const answerUpdate = async (update: unknown) => worker.client.call('resume', await onUpdate?.(update as never));
  return new Promise((resolve, reject) => {
    worker.onEvent = (event) => {
      if (event.type === 'progress') onProgress(event.share);
      else answerUpdate(event.update).catch(reject);
    };
    worker.client.call('run', featureId, name, input).then(resolve, reject);
  });
}
