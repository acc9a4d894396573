// The words through which the threads of a pool share out a batch of jobs. Each thread has a queue: a run of job
// numbers, packed into one word so that taking a job is one atomic operation.
import { MAX_THREADS, type JobBatch } from '../life/kernel/threads.ts';

/** Two cache lines, since processors fetch them in pairs. Words that different threads write are this far apart. */
const LINE_WORDS = 32;

const THREAD_COUNT = 0;
const IS_BACKWARDS = 1;
/** How many of the batch's jobs the helpers have finished. */
const FINISHED = LINE_WORDS;
const IS_OWNER_ASLEEP = FINISHED + 1;
const HAS_FAILED = FINISHED + 2;

/** A queue has its first job in the low half, and in the high half the number after its last. */
const queueOf = (thread: number) => (2 + thread) * LINE_WORDS;
const asleepOf = (thread: number) => queueOf(thread) + 1;
const EMPTY = 0;
const CLOSED = -1;

const firstIn = (queue: number) => queue & 0xffff;
const endOf = (queue: number) => queue >> 16;
const queueFor = (first: number, end: number) => (first < end ? first | (end << 16) : EMPTY);

export const NO_JOB = -1;

/**
 * A thread keeps looking for what it awaits for this long before it sleeps. Waking it takes as long as a whole round of
 * a small pattern, and holds up the thread that wakes it.
 */
const SPIN_MS = 0.4;
const LOOKS_BETWEEN_CLOCK_READS = 500;

export class JobQueues {
  private readonly words: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(queueOf(MAX_THREADS) * 4)) {
    this.words = new Int32Array(buffer);
  }

  /** Fills the queues. All that the jobs read must be in memory by now, since a helper may start at once. */
  deal({ jobs, threads, isBackwards = false }: JobBatch): void {
    const { words } = this;
    words[THREAD_COUNT] = threads;
    words[IS_BACKWARDS] = Number(isBackwards);
    words[FINISHED] = 0;
    for (let thread = threads - 1; thread >= 0; thread--) {
      const first = Math.ceil((jobs * thread) / threads);
      const end = Math.ceil((jobs * (thread + 1)) / threads);
      Atomics.store(words, queueOf(thread), queueFor(first, end));
      if (Atomics.load(words, asleepOf(thread)) === 1) Atomics.notify(words, queueOf(thread));
    }
  }

  /** Takes a thread's next job: from its own queue, or else from the far end of another's. */
  take(thread: number): number {
    const threads = this.words[THREAD_COUNT];
    const isBackwards = this.words[IS_BACKWARDS] === 1;
    // A helper that wakes late may find a batch that is for fewer threads.
    let job = this.takeFrom(thread, isBackwards);
    for (let i = 1; job === NO_JOB && i < threads && thread < threads; i++)
      job = this.takeFrom((thread + i) % threads, !isBackwards);
    return job;
  }

  /** Empties the queues, and returns how many jobs that leaves undone. */
  withdraw(): number {
    let undone = 0;
    for (let thread = 0; thread < this.words[THREAD_COUNT]; thread++) {
      const queue = Atomics.exchange(this.words, queueOf(thread), EMPTY);
      undone += endOf(queue) - firstIn(queue);
    }
    return undone;
  }

  /** Tells the helpers to stop serving these queues. */
  close(): void {
    for (let thread = 1; thread < MAX_THREADS; thread++) {
      Atomics.store(this.words, queueOf(thread), CLOSED);
      Atomics.notify(this.words, queueOf(thread));
    }
  }

  /** Blocks a helper until its queue has a job. Returns false if the queues are closed. */
  awaitJobs(thread: number): boolean {
    const { words } = this;
    const at = queueOf(thread);
    if (!this.changesSoon(at, EMPTY)) {
      Atomics.store(words, asleepOf(thread), 1);
      Atomics.wait(words, at, EMPTY);
      Atomics.store(words, asleepOf(thread), 0);
    }
    return Atomics.load(words, at) !== CLOSED;
  }

  reportFinished(jobs: number): void {
    Atomics.add(this.words, FINISHED, jobs);
    if (Atomics.load(this.words, IS_OWNER_ASLEEP) === 1) Atomics.notify(this.words, FINISHED);
  }

  reportFailure(): void {
    Atomics.store(this.words, HAS_FAILED, 1);
    Atomics.notify(this.words, FINISHED);
  }

  /** Blocks until the helpers have finished so many jobs. Returns false if one fails, or none reports for `patienceMs`. */
  awaitFinished(jobs: number, patienceMs: number): boolean {
    const { words } = this;
    for (let finished = Atomics.load(words, FINISHED); finished < jobs; finished = Atomics.load(words, FINISHED)) {
      if (this.changesSoon(FINISHED, finished)) continue;
      Atomics.store(words, IS_OWNER_ASLEEP, 1);
      const isLost =
        Atomics.load(words, HAS_FAILED) === 1 || Atomics.wait(words, FINISHED, finished, patienceMs) === 'timed-out';
      Atomics.store(words, IS_OWNER_ASLEEP, 0);
      if (isLost) return false;
    }
    return true;
  }

  private takeFrom(thread: number, isFromEnd: boolean): number {
    const at = queueOf(thread);
    for (let queue = Atomics.load(this.words, at); queue > EMPTY; queue = Atomics.load(this.words, at)) {
      const first = firstIn(queue);
      const end = endOf(queue);
      const rest = isFromEnd ? queueFor(first, end - 1) : queueFor(first + 1, end);
      if (Atomics.compareExchange(this.words, at, queue, rest) === queue) return isFromEnd ? end - 1 : first;
    }
    return NO_JOB;
  }

  private changesSoon(at: number, value: number): boolean {
    let deadline: number | undefined;
    do {
      for (let look = 0; look < LOOKS_BETWEEN_CLOCK_READS; look++)
        if (Atomics.load(this.words, at) !== value) return true;
      deadline ??= performance.now() + SPIN_MS;
    } while (performance.now() < deadline);
    return false;
  }
}
