// The figures of a page share one worker for their simulations, and one for their tasks.
import type { Connect, PortListener, RpcMessage } from '../../rpc/port.ts';
import type { WorkerSetup } from '../../rpc/handshake.ts';
import { connectThrough, greet, type CreateWorker } from './ports.ts';

/** A worker outlives its last figure by this much, since a figure that is remounted is back at once. */
const LINGER_MS = 500;

interface Hall {
  readonly worker: Promise<Worker>;
  readonly guests: Set<PortListener>;
  /** Ends the worker, and tells its guests. */
  readonly end: () => void;
  timer?: ReturnType<typeof setTimeout>;
}

/** It belongs to the page, and so to no instance. */
const halls = new Map<string, Hall>();

function openHall(key: string, createWorker: CreateWorker): Hall {
  const lifetime = new AbortController();
  const guests = new Set<PortListener>();
  const close = () => {
    if (halls.get(key) === hall) halls.delete(key);
    lifetime.abort();
  };
  const end = () => {
    close();
    for (const guest of Array.from(guests)) guest.died();
  };
  const starting = async () => greet(await createWorker(), end, lifetime.signal);
  const hall: Hall = { worker: starting(), guests, end };
  hall.worker.catch(close);
  halls.set(key, hall);
  return hall;
}

/** Workers of one `source` are taken for the same program, whichever function made them. */
export const connectShared = (role: WorkerSetup['role'], createWorker: CreateWorker, source: string): Connect =>
  connectThrough(role, async (setup, listener, closed) => {
    const key = `${role} ${source}`;
    const hall = halls.get(key) ?? openHall(key, createWorker);
    clearTimeout(hall.timer);
    hall.guests.add(listener);
    closed.addEventListener('abort', () => {
      hall.guests.delete(listener);
      if (hall.guests.size === 0 && halls.get(key) === hall) hall.timer = setTimeout(hall.end, LINGER_MS);
    });
    const worker = await hall.worker;
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', ({ data }: MessageEvent<RpcMessage>) => listener.receive(data));
    port1.start();
    worker.postMessage(setup, [port2]);
    return {
      send: (request, transfer) => port1.postMessage(request, transfer),
      close: () => (port1.postMessage(null), port1.close()),
      giveUp: hall.end,
    };
  });
