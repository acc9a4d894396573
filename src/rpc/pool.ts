import { Client, Interrupted } from './client.ts';
import type { Connect } from './port.ts';

const MOST_IDLE = 2;
/** An idle worker is ended after this long, which also gives back whatever memory its last call took. */
const IDLE_MS = 30_000;

export class WorkerDied extends Error {
  override name = 'WorkerDied';
}

/** A worker while it is lent out. The borrower sets `onEvent` to hear its events. */
export interface BorrowedWorker<Service, Event> {
  readonly client: Client<Service, Event>;
  onEvent?: (event: Event) => void;
}

interface PooledWorker<Service, Event> extends BorrowedWorker<Service, Event> {
  hasDied?: boolean;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** Lends each piece of work a worker of its own, and keeps a few warm for the next. */
export class Pool<Service, Event> {
  private readonly idle = new Set<PooledWorker<Service, Event>>();

  constructor(private readonly connect: Connect) {}

  /**
   * Aborting the signal ends the worker, so even a call that never yields stops at once. A failure of `work` ends it
   * too.
   */
  async borrow<T>(signal: AbortSignal, work: (worker: BorrowedWorker<Service, Event>) => Promise<T>): Promise<T> {
    if (signal.aborted) throw new Interrupted();
    const worker = this.take();
    const cancel = () => worker.client.close();
    signal.addEventListener('abort', cancel);
    try {
      const result = await work(worker);
      if (!signal.aborted) this.keepWarm(worker);
      return result;
    } catch (error) {
      worker.client.close();
      throw worker.hasDied ? new WorkerDied() : error;
    } finally {
      worker.onEvent = undefined;
      signal.removeEventListener('abort', cancel);
    }
  }

  closeIdle(): void {
    for (const worker of this.idle) this.end(worker);
  }

  private take(): PooledWorker<Service, Event> {
    const [warm] = this.idle;
    if (warm) {
      this.idle.delete(warm);
      clearTimeout(warm.idleTimer);
      return warm;
    }
    const worker: PooledWorker<Service, Event> = {
      client: new Client(this.connect, {
        hear: (event: Event) => worker.onEvent?.(event),
        died: () => {
          worker.hasDied = true;
          this.end(worker);
        },
      }),
    };
    return worker;
  }

  private keepWarm(worker: PooledWorker<Service, Event>): void {
    if (this.idle.size >= MOST_IDLE) return this.end(worker);
    this.idle.add(worker);
    worker.idleTimer = setTimeout(() => this.end(worker), IDLE_MS);
  }

  private end(worker: PooledWorker<Service, Event>): void {
    clearTimeout(worker.idleTimer);
    this.idle.delete(worker);
    worker.client.close();
  }
}
