import {
  MAX_THREADS,
  type AnyKernel,
  type BatchOutcome,
  type JobBatch,
  type JobName,
  type Threads,
} from '../life/kernel/threads.ts';
import { mapParts, PAGE_BYTES, WasmInstance, type WasmParts } from '../life/kernel/wasm-instance.ts';
import type { HelperOrder, JobCode } from './helper.ts';
import { JobQueues, NO_JOB } from './job-queues.ts';
import { sharedModuleOf } from './shared-modules.ts';

/** A thread that runs `help` for each order. It may never start, or die at any time, and nothing need be told of it. */
export interface HelperThread {
  send(order: HelperOrder): void;
  end(): void;
}

export interface ThreadPoolOptions {
  readonly startHelper: () => HelperThread;
  /** The engines' budget, from which the most that the shared memory may grow to is taken. */
  readonly budgetBytes: number;
  /** These two take the place of the constants of their names. */
  readonly startAfterMs?: number;
  readonly patienceMs?: number;
}

/**
 * Starting a thread and compiling its code takes another core some tens of milliseconds, so kernels must have asked for
 * this long in all. A gap between two requests counts if it is short enough to be part of one run.
 */
const START_AFTER_MS = 150;
const LONGEST_GAP_MS = 100;
/** Helpers that have had no work for between this long and twice as long are ended, and their memory is dropped. */
const IDLE_MS = 15_000;
/** A kernel that has not used the helpers for this long loses them to another that asks. */
const TAKEOVER_MS = 1000;
/** After this many failures to share a memory or to finish a batch, the pool offers no more threads. */
const MAX_FAILURES = 3;
/** A helper that has taken a job and says nothing for this long is given up. A job takes a few milliseconds. */
const PATIENCE_MS = 1000;
const JOBS_BETWEEN_CLOCK_READS = 8;
/** Beside the budget, the memory has each thread's lists and scratch. */
const MEMORY_FACTOR = 1.25;
const SPARE_PAGES = 256;

/** The kernel that is in the shared memory. */
interface CurrentUser {
  readonly kernel: WasmInstance<JobCode>;
  readonly jobName: JobName;
  readonly modules: WasmParts<WebAssembly.Module>;
  readonly memory: WebAssembly.Memory;
  readonly queues: JobQueues;
  /** How many helpers have been sent their order for this kernel. */
  helpers: number;
}

/**
 * Helper threads and the one memory that they share, for one kernel at a time. A shared memory is freed only when every
 * thread has collected its garbage, which a helper never does, so the same one serves kernel after kernel.
 */
export class ThreadPool implements Threads {
  /** How many jobs the helpers have done in all. */
  jobsHelped = 0;
  private readonly helpers: HelperThread[] = [];
  private memory: WebAssembly.Memory | null = null;
  private user: CurrentUser | null = null;
  /** For how long in all kernels have asked for helpers that were not started, and when one last did. */
  private askedForMs = 0;
  private lastAskedAt = -Infinity;
  /** The shared memory of each kernel that has been given one, to which it can come back without being copied. */
  private readonly keptMemories = new WeakMap<AnyKernel, WebAssembly.Memory>();
  private lastUsedAt = 0;
  private failures = 0;
  private idleTimer?: ReturnType<typeof setInterval>;

  constructor(private readonly options: ThreadPoolOptions) {}

  enlist(kernel: AnyKernel, jobName: JobName, most: number): number {
    if (most < 2 || !(kernel instanceof WasmInstance) || !kernel.canMove) return 1;
    const now = performance.now();
    if (this.user?.kernel !== kernel && !this.isAvailable(now)) return 1;
    this.lastUsedAt = now;
    const threads = Math.min(most, MAX_THREADS);
    try {
      const user = this.user?.kernel === kernel ? this.user : this.moveIn(kernel as WasmInstance<JobCode>, jobName);
      while (user.helpers < threads - 1) this.addHelper(user);
      return threads;
    } catch {
      // The device has refused a memory or a thread.
      this.failures++;
      this.close();
      return 1;
    }
  }

  run(batch: JobBatch, timeUp?: () => boolean): BatchOutcome {
    if (!this.user) throw new Error('No kernel has been enlisted.');
    const { kernel, jobName, queues } = this.user;
    const runJob = kernel.code[jobName];
    let ownJobs = 0;
    let undone = 0;
    queues.deal(batch);
    for (let job = queues.take(0); job !== NO_JOB; job = queues.take(0)) {
      runJob(job, 0);
      ownJobs++;
      if (ownJobs % JOBS_BETWEEN_CLOCK_READS === 0 && timeUp?.()) undone = queues.withdraw();
    }
    const helped = batch.jobs - ownJobs - undone;
    if (!queues.awaitFinished(helped, this.options.patienceMs ?? PATIENCE_MS)) {
      this.giveUpOn(kernel);
      return 'lost';
    }
    this.jobsHelped += helped;
    return undone > 0 ? 'interrupted' : 'done';
  }

  release(kernel: AnyKernel): void {
    if (this.user?.kernel !== kernel) return;
    this.user.queues.close();
    this.user = null;
  }

  /** Ends the helpers. A kernel that is in the shared memory keeps it for its own, and may enlist again. */
  close(): void {
    this.user?.queues.close();
    this.user = null;
    this.memory = null;
    for (const helper of this.helpers.splice(0)) helper.end();
    clearInterval(this.idleTimer);
    this.idleTimer = undefined;
  }

  private isAvailable(now: number): boolean {
    if (this.failures >= MAX_FAILURES) return false;
    if (this.user) return now - this.lastUsedAt > TAKEOVER_MS;
    if (this.helpers.length > 0) return true;
    if (now - this.lastAskedAt < LONGEST_GAP_MS) this.askedForMs += now - this.lastAskedAt;
    this.lastAskedAt = now;
    return this.askedForMs >= (this.options.startAfterMs ?? START_AFTER_MS);
  }

  private moveIn(kernel: WasmInstance<JobCode>, jobName: JobName): CurrentUser {
    const kept = this.keptMemories.get(kernel);
    if (this.user || kept) this.close();
    this.memory ??= kept ?? this.newMemory();
    this.idleTimer ??= this.startIdleTimer();
    const { memory } = this;
    const modules = mapParts(kernel.bytes, sharedModuleOf);
    if (!kept) kernel.moveTo(memory, modules);
    this.keptMemories.set(kernel, memory);
    this.user = { kernel, jobName, modules, memory, queues: new JobQueues(), helpers: 0 };
    return this.user;
  }

  private newMemory(): WebAssembly.Memory {
    const maximum = Math.ceil((this.options.budgetBytes * MEMORY_FACTOR) / PAGE_BYTES) + SPARE_PAGES;
    return new WebAssembly.Memory({ initial: 1, maximum, shared: true });
  }

  private startIdleTimer(): ReturnType<typeof setInterval> {
    const timer = setInterval(() => {
      if (performance.now() - this.lastUsedAt < IDLE_MS) return;
      this.askedForMs = 0;
      this.close();
    }, IDLE_MS);
    // In Node, a timer would otherwise keep the process from exiting.
    (timer as { unref?(): void }).unref?.();
    return timer;
  }

  private addHelper(user: CurrentUser): void {
    const { jobName, modules, memory, queues } = user;
    this.helpers[user.helpers] ??= this.options.startHelper();
    const helper = this.helpers[user.helpers];
    user.helpers++;
    helper.send({ role: 'helper', thread: user.helpers, jobName, modules, memory, queues: queues.buffer });
  }

  /** A helper that has only stalled could go on writing, so the kernel leaves the memory that it can reach. */
  private giveUpOn(kernel: WasmInstance<JobCode>): void {
    this.failures++;
    this.close();
    this.keptMemories.delete(kernel);
    try {
      kernel.moveToOwnMemory();
    } catch {
      // With no memory to move to, the kernel stays. Its helpers have been ended.
    }
  }
}
