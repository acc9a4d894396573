// The figures of a page share one worker for their simulations, and one for their tasks.
import type { Connect, PortListener, RpcMessage } from '../../rpc/port.ts';
import { connectThrough, whenReady, type CreateWorker, type ProgramSource } from './ports.ts';
import { createSharedWatchdog } from './shared-watchdog.ts';

/** A worker outlives its last figure by this much, since a figure that is remounted is back at once. */
const LINGER_MS = 500;

interface SharedWorkerEntry {
  readonly worker: Promise<Worker>;
  /** One listener for each figure that uses the worker. */
  readonly listeners: Set<PortListener>;
  /** Ends the worker, and tells its listeners that it has died. */
  readonly end: () => void;
  readonly watch: ReturnType<typeof createSharedWatchdog>;
  lingerTimer?: ReturnType<typeof setTimeout>;
}

/** Shared workers belong to the page and to no instance, so this map is global. */
const sharedWorkers = new Map<string, SharedWorkerEntry>();

function startSharedWorker(key: string, createWorker: CreateWorker): SharedWorkerEntry {
  const lifetime = new AbortController();
  const listeners = new Set<PortListener>();
  const close = () => {
    if (sharedWorkers.get(key) === shared) sharedWorkers.delete(key);
    lifetime.abort();
  };
  const end = () => {
    close();
    for (const listener of Array.from(listeners)) listener.died();
  };
  const start = async () => whenReady(await createWorker(), end, lifetime.signal);
  const shared: SharedWorkerEntry = { worker: start(), listeners, end, watch: createSharedWatchdog(end) };
  shared.worker.catch(close);
  sharedWorkers.set(key, shared);
  return shared;
}

/** Connects to a shared worker. Figures with the same role and `script` share one, even if their `createWorker` differs. */
export function connectShared(source: ProgramSource, script: string): Connect {
  return connectThrough(source, async (setup, listener, closed) => {
    const key = `${source.role} ${script}`;
    const shared = sharedWorkers.get(key) ?? startSharedWorker(key, source.createWorker);
    clearTimeout(shared.lingerTimer);
    shared.listeners.add(listener);
    closed.addEventListener('abort', () => {
      shared.listeners.delete(listener);
      const isUnused = shared.listeners.size === 0 && sharedWorkers.get(key) === shared;
      if (isUnused) shared.lingerTimer = setTimeout(shared.end, LINGER_MS);
    });
    const worker = await shared.worker;
    const { port1, port2 } = new MessageChannel();
    const watched = shared.watch(port1);
    port1.addEventListener('message', ({ data }: MessageEvent<RpcMessage>) => {
      watched.received(data);
      listener.receive(data);
    });
    port1.start();
    worker.postMessage(setup, [port2]);
    return {
      send(request, transfer) {
        watched.sending(request);
        port1.postMessage(request, transfer);
      },
      close() {
        watched.close();
        // Null tells the worker to end this figure's program.
        port1.postMessage(null);
        port1.close();
      },
      giveUp: shared.end,
    };
  });
}
