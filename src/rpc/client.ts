import { PatternError, RunLimitError } from '../life/errors.ts';
import { fieldsOf, type Answer, type Arguments, type Connect, type Port, type RpcMessage } from './port.ts';

/** The call will never be answered, because its port was closed. Nobody needs to be told. */
export class Interrupted extends Error {
  override name = 'Interrupted';
  override message = 'The work was cancelled, or the component was unmounted.';
}

export interface ClientOptions<Event> {
  readonly hear: (event: Event) => void;
  /** Called when the worker has died. The client has closed itself by then. */
  readonly died: () => void;
  /** How long a call may wait with no sign of life. A worker that the browser kills sends no error. */
  readonly patienceSeconds?: number;
}

function errorFrom(name: string, message: string): Error {
  if (name === 'PatternError') return new PatternError(message);
  return name === 'RunLimitError' ? new RunLimitError(message) : new Error(message);
}

/**
 * Calls the methods of `Service` across a port. An `ArrayBuffer` in a field of an argument is transferred, and not
 * copied.
 */
export class Client<Service, Event> {
  private port: Port | null;
  private readonly waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  private nextId = 0;
  private watchdog: ReturnType<typeof setInterval> | undefined;
  /**
   * Seconds since the worker's last message. Null before its first, so that a slow download is not taken for a death.
   */
  private silentSeconds: number | null = null;

  constructor(
    connect: Connect,
    private readonly options: ClientOptions<Event>,
  ) {
    this.port = connect({ receive: (message) => this.receive(message), died: () => this.die() });
  }

  call<M extends keyof Service & string>(method: M, ...args: Arguments<Service[M]>): Promise<Answer<Service[M]>> {
    return new Promise((resolve, reject) => {
      if (!this.port) return reject(new Interrupted());
      const id = this.nextId;
      this.nextId++;
      const transfer = args.flatMap(fieldsOf).flatMap(([, field]) => (field instanceof ArrayBuffer ? field : []));
      this.waiting.set(id, { resolve, reject });
      if (this.options.patienceSeconds) this.watchdog ??= setInterval(() => this.checkSilence(), 1000);
      this.port.send({ type: 'call', id, method, args }, transfer);
    });
  }

  close(): void {
    this.port?.close();
    this.port = null;
    this.stopWatching();
    for (const call of this.waiting.values()) call.reject(new Interrupted());
    this.waiting.clear();
  }

  private receive(message: RpcMessage): void {
    this.silentSeconds = 0;
    if (!this.port || message.type === 'pong') return;
    if (message.type === 'event') return this.options.hear(message.event as Event);
    const call = this.waiting.get(message.id);
    this.waiting.delete(message.id);
    if (this.waiting.size === 0) this.stopWatching();
    if (message.type === 'answer') call?.resolve(message.value);
    else call?.reject(errorFrom(message.name, message.message));
  }

  /**
   * Silence is counted in timer calls and not by the clock, so a laptop that slept does not look like a worker that
   * died.
   */
  private checkSilence(): void {
    if (this.silentSeconds === null) return;
    const { port } = this;
    this.silentSeconds++;
    if (this.silentSeconds < (this.options.patienceSeconds ?? Infinity)) return port?.send({ type: 'ping' }, []);
    port?.giveUp?.();
    this.die();
  }

  private stopWatching(): void {
    clearInterval(this.watchdog);
    this.watchdog = undefined;
  }

  private die(): void {
    if (!this.port) return;
    this.close();
    this.options.died();
  }
}
