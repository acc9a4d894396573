// What engines ask of helper threads. `src/threads` provides it, where threads can share memory.

export const MAX_THREADS = 16;
export const MAX_JOBS = 2 ** 15 - 1;

/** An export of a Wasm kernel that takes a job's number and a thread's. */
export type JobName = 'stepListedGroup' | 'findPart' | 'makeCalls';

/** Jobs that do not depend on each other. */
export interface JobBatch {
  /** The jobs are numbered from 0. Each thread starts on an equal run of them, and then takes what others have left. */
  readonly jobs: number;
  readonly threads: number;
  /** Whether each thread goes through its own run from the end. */
  readonly isBackwards?: boolean;
}

/**
 * `interrupted`: time ran out, and some jobs were not begun. `lost`: a helper stopped answering, so any job may be half
 * done. The kernel has then been moved to a memory that no helper can reach.
 */
export type BatchOutcome = 'done' | 'interrupted' | 'lost';

/** Only a `WasmInstance` is ever given helpers. */
export interface AnyKernel {
  readonly words: Int32Array;
}

export interface Threads {
  /**
   * Asks for up to `most` threads, counting the caller's, and returns how many the next batch may have. If that is over
   * 1, the kernel may have been moved to shared memory, so its `code` and `words` must be read again. A kernel
   * always names the same `job`.
   */
  enlist(kernel: AnyKernel, job: JobName, most: number): number;
  /** Runs a batch in the kernel that was just enlisted. When it returns, no helper touches the kernel's memory. */
  run(batch: JobBatch, timeUp?: () => boolean): BatchOutcome;
  /** Call when a kernel will never be used again, so that the next can have its memory and its helpers. */
  release(kernel: AnyKernel): void;
}

/** The same threads, of which a kernel gets no more than `limit` gives at the time. */
export const limitedThreads = (threads: Threads, limit: () => number): Threads => ({
  enlist: (kernel, job, most) => (most > 1 ? threads.enlist(kernel, job, Math.min(most, limit())) : 1),
  run: (batch, timeUp) => threads.run(batch, timeUp),
  release: (kernel) => threads.release(kernel),
});

/** Whether a browser lets this page's workers share memory. WebKitGTK does not, even in an isolated page. */
export const canShareMemory = (): boolean => globalThis.crossOriginIsolated && typeof SharedArrayBuffer === 'function';
