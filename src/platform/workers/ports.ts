import type { Connect, Port, PortListener, RpcMessage } from '../../rpc/port.ts';
import { memoryBudget } from './budget.ts';
import { MISMATCH, PROTOCOL_VERSION, type WorkerSetup, type Ready } from '../../rpc/handshake.ts';

export type CreateWorker = () => Worker | Promise<Worker>;

type Opening = (setup: WorkerSetup, listener: PortListener, closed: AbortSignal) => Promise<Port>;

/** Resolves once the worker has started, and rejects if it does not, or speaks another version. `closed` ends it. */
export function greet(worker: Worker, died: () => void, closed: AbortSignal): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const listening = new AbortController();
    let started = false;
    const close = () => {
      worker.terminate();
      listening.abort();
    };
    const fail = () => {
      close();
      if (started) died();
      else reject(new Error('The worker did not start.'));
    };
    const onReady = ({ data }: MessageEvent<Ready>) => {
      if (data.type !== 'ready') return fail();
      if (data.version !== PROTOCOL_VERSION) return (console.warn(MISMATCH), fail());
      started = true;
      resolve(worker);
    };
    const options = { signal: listening.signal };
    worker.addEventListener('message', onReady, { ...options, once: true });
    worker.addEventListener('error', (event) => (event.preventDefault(), fail()), options);
    closed.addEventListener('abort', close, options);
    if (closed.aborted) close();
  });
}

/** Stands in for a program that could not be had at all. */
const refusingPort = ({ receive }: PortListener): Port => ({
  send(request) {
    const message = 'The simulation could not be loaded. Check the connection and reload.';
    if (request.type === 'call') receive({ type: 'refusal', id: request.id, name: 'Error', message });
  },
  close() {},
});

/** A port that can be used at once. Requests wait in order until the program runs: in a worker, or else on the page. */
export const connectThrough =
  (role: WorkerSetup['role'], inWorker: Opening): Connect =>
  (listener) => {
    const closing = new AbortController();
    const setup = { role, budgetBytes: memoryBudget() };
    const waiting: Parameters<Port['send']>[] = [];
    let port: Port | null = null;
    void inWorker(setup, listener, closing.signal)
      .then((opened) => (listener.receive({ type: 'pong' }), opened))
      .catch(async () => (await import('../../worker/local-port.ts')).localPort(setup, listener))
      .catch(() => refusingPort(listener))
      .then((started) => {
        if (closing.signal.aborted) return started.close();
        port = started;
        for (const message of waiting.splice(0)) started.send(...message);
      });
    return {
      send: (...message) => (port ? port.send(...message) : void waiting.push(message)),
      close() {
        closing.abort();
        port?.close();
      },
      giveUp: () => port?.giveUp?.(),
    };
  };

/** To a worker of its own. */
export const connectTo = (role: WorkerSetup['role'], createWorker: CreateWorker): Connect =>
  connectThrough(role, async (setup, { receive, died }, signal) => {
    const worker = await greet(await createWorker(), died, signal);
    worker.addEventListener('message', ({ data }: MessageEvent<RpcMessage>) => receive(data), { signal });
    worker.postMessage(setup);
    return { send: (request, transfer) => worker.postMessage(request, transfer), close() {} };
  });
