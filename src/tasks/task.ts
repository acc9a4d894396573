// A task is work on a copy of a board, or on none. The same function runs in a worker, on the page and in `lifecanvas/core`.
import type { Resources } from '../life/engines/engine.ts';
import { batched, type Job, type Scheduler } from '../life/jobs.ts';
import type { Scene } from '../life/scene.ts';

/** A saved board, which is how the page sends one to a worker, or a scene that is already on the task's thread. */
export type BoardCopy = Uint8Array | Scene;

export interface BoardInput {
  readonly board: BoardCopy;
}

export interface TaskContext {
  readonly resources: Resources;
  readonly sceneOf: (board: BoardCopy) => Scene;
  /** Reports how much of the work is done, from 0 to 1. */
  readonly progress: (share: number) => void;
}

/**
 * A bare `yield` lets the scheduler pause the task. Yielding a value streams it to the caller's `onUpdate`. The task
 * then waits until that has returned, so it cannot flood its caller, and the `yield` gives what `onUpdate` returned.
 *
 * A task that must await is an async function, or an async generator whose every `yield` is an update. One that is
 * always quick returns its result.
 */
type Task<Input, Update, Result> = (
  input: Input,
  context: TaskContext,
) => Generator<Update | void, Result> | AsyncGenerator<Update, Result> | Promise<Result> | Result;

/** What `src/features/ID/tasks.ts` exports as `tasks`. */
export type TaskSet = Readonly<Record<string, Task<never, unknown, unknown>>>;

export type AnyTask = TaskSet[string];

export type InputOf<T extends AnyTask> = Parameters<T>[0];

type AnyGenerator<Update, Result, Answer> = Generator<Update, Result, Answer> | AsyncGenerator<Update, Result, Answer>;

export type ResultOf<T extends AnyTask> =
  ReturnType<T> extends AnyGenerator<unknown, infer Result, never> ? Result : Awaited<ReturnType<T>>;

export type UpdateHandler<T extends AnyTask> =
  ReturnType<T> extends AnyGenerator<infer Update, unknown, infer Answer>
    ? (update: Exclude<Update, void>) => Answer | Promise<Answer>
    : never;

interface TaskRunner {
  readonly context: TaskContext;
  readonly scheduler: Scheduler;
  /** How long a task keeps the thread before it lets timers and messages through. */
  readonly sliceMs: number;
}

export interface RunOptions<T extends AnyTask> {
  readonly signal?: AbortSignal;
  readonly onUpdate?: UpdateHandler<T>;
}

const isGenerator = (value: unknown): value is Generator<unknown, unknown, unknown> =>
  Object.prototype.toString.call(value) === '[object Generator]';

const isAsyncGenerator = (value: unknown): value is AsyncGenerator<unknown, unknown, unknown> =>
  Object.prototype.toString.call(value) === '[object AsyncGenerator]';

async function runAsyncGenerator<T extends AnyTask>(
  work: AsyncGenerator<unknown, unknown, unknown>,
  { signal, onUpdate }: RunOptions<T>,
): Promise<ResultOf<T>> {
  let next = await work.next();
  while (!next.done) {
    signal?.throwIfAborted();
    next = await work.next(await onUpdate?.(next.value as never));
  }
  return next.value as ResultOf<T>;
}

/** Resumes a task with the answer to its last update, and runs it to its next update or to its end. */
function* untilUpdate(work: Generator, answer: unknown, signal?: AbortSignal): Job<IteratorResult<unknown, unknown>> {
  signal?.throwIfAborted();
  let next = work.next(answer);
  while (!next.done && next.value === undefined) {
    yield;
    signal?.throwIfAborted();
    next = work.next();
  }
  return next;
}

/** Runs a task on this thread. Rejects with the signal's reason at the task's next `yield` after an abort. */
export async function runTask<T extends AnyTask>(
  { context, scheduler, sliceMs }: TaskRunner,
  task: T,
  input: InputOf<T>,
  { signal, onUpdate }: RunOptions<T> = {},
): Promise<ResultOf<T>> {
  const work = task(input, context);
  if (isAsyncGenerator(work)) return runAsyncGenerator<T>(work, { signal, onUpdate });
  if (!isGenerator(work)) return work as ResultOf<T>;
  const resume = (answer?: unknown) => batched(untilUpdate(work, answer, signal), context.resources.now, sliceMs);
  // The first slice runs at once, so a short task never waits for the event loop.
  let next = await new Promise<IteratorResult<unknown, unknown>>((resolve, reject) => {
    scheduler.run(resume(), resolve, reject).hurry();
  });
  while (!next.done) {
    const answer: unknown = await onUpdate?.(next.value as never);
    next = await scheduler.finish(resume(answer));
  }
  return next.value as ResultOf<T>;
}
