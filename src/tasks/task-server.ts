// The worker's side of running a task for the page.
import { decodeBoard } from '../formats/stored/saved-board.ts';
import { ruleReader, type Resources } from '../life/engines/engine.ts';
import { SLICE_MS, type Scheduler } from '../life/jobs.ts';
import { tasks as builtInTasks } from './built-in.ts';
import type { TaskSetLoaders } from './task-loaders.ts';
import { runTask, type TaskContext, type TaskSet } from './task.ts';

/** Progress is reported only when it has changed by this much. */
const PROGRESS_STEP = 0.01;

export type TaskEvent = { type: 'progress'; share: number } | { type: 'update'; update: unknown };

/** A server runs one task at a time. */
export interface TaskCalls {
  /** `featureId` is null for a built-in task. */
  run(featureId: string | null, name: string, input: unknown): Promise<unknown>;
  /** Lets the task go on after an update. */
  resume(answer: unknown): void;
}

export function createTaskServer(
  loaders: TaskSetLoaders,
  resources: Resources,
  scheduler: Scheduler,
  emit: (event: TaskEvent) => void,
): TaskCalls {
  let reportedShare = 0;
  let resumeTask: ((answer: unknown) => void) | undefined;
  const context: TaskContext = {
    resources,
    sceneOf: (board) => ('cells' in board ? board : decodeBoard(board, ruleReader(resources)).scene),
    progress(share) {
      if (Math.abs(share - reportedShare) < PROGRESS_STEP) return;
      reportedShare = share;
      emit({ type: 'progress', share });
    },
  };

  const onUpdate = (update: unknown) =>
    new Promise((resolve) => {
      resumeTask = resolve;
      emit({ type: 'update', update });
    });

  return {
    async run(featureId, name, input) {
      const set: TaskSet | undefined = featureId === null ? builtInTasks : await loaders[featureId]?.();
      // The page's types have checked the input against the task.
      const task = set?.[name] as ((input: unknown, context: TaskContext) => Generator<unknown, unknown>) | undefined;
      if (!task) throw new Error(`The worker has no task "${name}" for ${featureId ?? 'the editor'}.`);
      return runTask({ context, scheduler, sliceMs: SLICE_MS }, task, input, { onUpdate });
    },
    resume: (answer) => resumeTask?.(answer),
  };
}
