import { Client, Interrupted } from './client.ts';
import type { Answer, Arguments, Connect } from './port.ts';

const MOST_IDLE = 2;
/** An idle worker is ended after this, which also gives back whatever memory its last call took. */
const IDLE_MS = 30_000;

export class WorkerDied extends Error {
  override name = 'WorkerDied';
}

export interface Watcher {
  /** Aborting it ends the call's worker, so even work that never yields stops at once. */
  readonly signal: AbortSignal;
  readonly progress: (share: number) => void;
}

interface Member<Service> {
  readonly client: Client<Service, number>;
  progress?: (share: number) => void;
  dead?: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

/** Gives each call a worker of its own, and keeps a few warm for the next. Their events are shares of progress. */
export class Pool<Service> {
  private readonly idle = new Set<Member<Service>>();

  constructor(private readonly connect: Connect) {}

  async call<M extends keyof Service & string>(
    { signal, progress }: Watcher,
    method: M,
    ...args: Arguments<Service[M]>
  ): Promise<Answer<Service[M]>> {
    if (signal.aborted) throw new Interrupted();
    const member = this.take();
    const cancel = () => member.client.close();
    member.progress = progress;
    signal.addEventListener('abort', cancel);
    try {
      const answer = await member.client.call(method, ...args);
      if (!signal.aborted) this.rest(member);
      return answer;
    } catch (error) {
      member.client.close();
      throw member.dead ? new WorkerDied() : error;
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }

  closeIdle(): void {
    for (const member of this.idle) this.retire(member);
  }

  private take(): Member<Service> {
    const [warm] = this.idle;
    if (this.idle.delete(warm)) return (clearTimeout(warm.timer), warm);
    const member: Member<Service> = {
      client: new Client(this.connect, {
        hear: (share: number) => member.progress?.(share),
        died: () => {
          member.dead = true;
          this.retire(member);
        },
      }),
    };
    return member;
  }

  private rest(member: Member<Service>): void {
    if (this.idle.size >= MOST_IDLE) return this.retire(member);
    this.idle.add(member);
    member.timer = setTimeout(() => this.retire(member), IDLE_MS);
  }

  private retire(member: Member<Service>): void {
    clearTimeout(member.timer);
    this.idle.delete(member);
    member.client.close();
  }
}
