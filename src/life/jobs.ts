/** Long work as a generator. A job yields every few milliseconds, and whoever runs it decides when it goes on. */
export type Job<T = void> = Generator<void, T, unknown>;

export const SLICE_MS = 4;

export interface RunningJob {
  /** Runs one slice now, ahead of its turn. */
  hurry(): void;
  /** Runs all the slices that are left now. */
  finish(): void;
  cancel(): void;
}

/** Runs jobs in turn, one slice in each turn of the event loop, so that messages are read between any two slices. */
export class Scheduler {
  private readonly slices = new Set<() => void>();
  private isSliceScheduled = false;

  /** `defer` must wait for a new turn of the event loop. A promise would not, and no message would ever be read. */
  constructor(private readonly defer: (callback: () => void) => void) {}

  run<T>(job: Job<T>, done: (value: T) => void, failed: (error: unknown) => void): RunningJob {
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
    const cancel = () => {
      this.slices.delete(slice);
    };
    const runToEnd = () => {
      while (this.slices.has(slice)) slice();
    };
    return { hurry: slice, finish: runToEnd, cancel };
  }

  /** Runs a job that will not be cancelled. */
  finish<T>(job: Job<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.run(job, resolve, reject);
    });
  }

  private enqueue(slice: () => void): void {
    this.slices.add(slice);
    this.scheduleSlice();
  }

  private scheduleSlice(): void {
    if (this.isSliceScheduled || this.slices.size === 0) return;
    this.isSliceScheduled = true;
    this.defer(() => {
      this.isSliceScheduled = false;
      this.slices.values().next().value?.();
      this.scheduleSlice();
    });
  }
}

/** Wraps a job that yields very often, so that it yields only every `sliceMs`. */
export function* batched<T>(job: Job<T>, now: () => number, sliceMs: number): Job<T> {
  for (let deadline = now() + sliceMs; ;) {
    const next = job.next();
    if (next.done) return next.value;
    if (now() < deadline) continue;
    yield;
    deadline = now() + sliceMs;
  }
}

/** Runs a job to its end without a pause. */
export function finish<T>(job: Job<T>): T {
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
  }
}
