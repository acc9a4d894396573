import type { Connect, Port, PortListener, Reply } from '../../rpc/port.ts';
import { memoryBudget } from './budget.ts';
import { MISMATCH, PROTOCOL_VERSION, type Assignment, type Ready } from './handshake.ts';

export type CreateWorker = () => Worker | Promise<Worker>;

/** Rejects if the worker does not start, or speaks another version. */
function greet(
  worker: Worker,
  assignment: Assignment,
  { receive, died }: PortListener,
  closed: AbortSignal,
): Promise<Port> {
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
    const onMessage = ({ data }: MessageEvent<Ready | Reply>) => {
      if (data.type !== 'ready') return receive(data);
      if (data.version !== PROTOCOL_VERSION) return (console.warn(MISMATCH), fail());
      started = true;
      worker.postMessage(assignment);
      receive({ type: 'pong' });
      resolve({ send: (request, transfer) => worker.postMessage(request, transfer), close });
    };
    const options = { signal: listening.signal };
    worker.addEventListener('message', onMessage, options);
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
export const connectTo =
  (role: Assignment['role'], createWorker: CreateWorker): Connect =>
  (listener) => {
    const closing = new AbortController();
    const assignment = { role, budgetBytes: memoryBudget() };
    const waiting: Parameters<Port['send']>[] = [];
    let port: Port | null = null;
    const inWorker = async () => greet(await createWorker(), assignment, listener, closing.signal);
    void inWorker()
      .catch(async () => (await import('./local-port.ts')).localPort(assignment, listener))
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
    };
  };
