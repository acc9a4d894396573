import { PatternError, RunLimitError } from '../life/errors.ts';
import type { Answer, Calls, Notice, Reply, Request } from '../simulation/protocol.ts';
import type { Connect, Line, Port } from './services.ts';

/** Counted in timer calls and not by the clock, so a laptop that slept does not look like a worker that died. */
const SILENT_SECONDS_UNTIL_DEAD = 12;

/** The call will never be answered, because its simulation was closed. Nobody needs to be told. */
export class Interrupted extends Error {
  override name = 'Interrupted';
  override message = 'The work was cancelled, or the component was unmounted.';
}

export interface Listener {
  readonly purpose: Line['purpose'];
  notice(notice: Notice): void;
  died(): void;
}

function errorFrom(name: string, message: string): Error {
  if (name === 'PatternError') return new PatternError(message);
  return name === 'RunLimitError' ? new RunLimitError(message) : new Error(message);
}

/** The near end of a port: calls that return promises. */
export class Client {
  private port: Port | null;
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  private nextId = 0;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  private watchedId = -1;
  private silentSeconds = 0;

  /** Without a listener, it starts closed. */
  constructor(
    connect: Connect,
    private readonly listener?: Listener,
  ) {
    this.port = listener
      ? connect({ purpose: listener.purpose, receive: (reply) => this.receive(reply), died: () => listener.died() })
      : null;
  }

  call<M extends keyof Calls>(method: M, ...args: Parameters<Calls[M]>): Promise<Answer<M>> {
    return new Promise((resolve, reject) => {
      if (!this.port) return reject(new Interrupted());
      const request = { id: this.nextId++, method, args } as Request;
      this.waiting.set(request.id, { resolve, reject });
      const buffer = request.method === 'frame' && request.args[0].buffer;
      // A worker that the browser kills says nothing, but frames are always answered promptly by one that lives.
      if (request.method === 'frame') this.watch(request.id);
      this.port.send(request, buffer ? [buffer] : []);
    });
  }

  close(): void {
    this.port?.close();
    this.port = null;
    this.unwatch();
    for (const call of this.waiting.values()) call.reject(new Interrupted());
    this.waiting.clear();
  }

  private receive(reply: Reply): void {
    this.silentSeconds = 0;
    if (reply.type === 'ready' || !this.port) return;
    if (reply.type !== 'answer' && reply.type !== 'refusal') return this.listener?.notice(reply);
    const call = this.waiting.get(reply.id);
    this.waiting.delete(reply.id);
    if (reply.id === this.watchedId) this.unwatch();
    if (reply.type === 'answer') call?.resolve(reply.value);
    else call?.reject(errorFrom(reply.name, reply.message));
  }

  private watch(id: number): void {
    this.watchedId = id;
    this.watchdog ??= setInterval(() => {
      if (++this.silentSeconds >= SILENT_SECONDS_UNTIL_DEAD) this.listener?.died();
    }, 1000);
  }

  private unwatch(): void {
    clearInterval(this.watchdog);
    this.watchdog = undefined;
  }
}
