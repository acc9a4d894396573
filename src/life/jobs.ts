/** Long work: it yields every few milliseconds, and whoever runs it decides when it goes on. */
export type Job<T = void> = Generator<void, T, unknown>;

export const SLICE_MS = 4;

export interface Running {
  /** Runs one slice now, ahead of its turn. */
  hurry(): void;
  cancel(): void;
}

/** Takes jobs in turn, one slice to a task, so that messages are read between any two slices. */
export class Scheduler {
  private readonly slices = new Set<() => void>();
  private waking = false;

  /** `defer` must wait for a new task: promises would starve the inbox. */
  constructor(private readonly defer: (task: () => void) => void) {}

  run<T>(job: Job<T>, done: (value: T) => void, failed: (error: unknown) => void): Running {
    const slice = () => {
      if (!this.slices.delete(slice)) return;
      let next: IteratorResult<void, T>;
      try {
        next = job.next();
      } catch (error) {
        return failed(error);
      }
      if (next.done) done(next.value);
      else this.enqueue(slice);
    };
    this.enqueue(slice);
    return { hurry: slice, cancel: () => void this.slices.delete(slice) };
  }

  /** Runs a job that will not be cancelled. */
  finish<T>(job: Job<T>): Promise<T> {
    return new Promise((resolve, reject) => void this.run(job, resolve, reject));
  }

  private enqueue(slice: () => void): void {
    this.slices.add(slice);
    this.wake();
  }

  private wake(): void {
    if (this.waking || this.slices.size === 0) return;
    this.waking = true;
    this.defer(() => {
      this.waking = false;
      this.slices.values().next().value?.();
      this.wake();
    });
  }
}

/** Runs a job that yields very often in slices of `sliceMs`. */
export function* batched<T>(job: Job<T>, now: () => number, sliceMs: number): Job<T> {
  for (let deadline = now() + sliceMs; ;) {
    const next = job.next();
    if (next.done) return next.value;
    if (now() < deadline) continue;
    yield;
    deadline = now() + sliceMs;
  }
}
