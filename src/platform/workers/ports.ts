// Starts workers and opens ports to them. Where no worker starts, the same program runs on the page.
import { MISMATCH_WARNING, PROTOCOL_VERSION, type ReadyMessage, type WorkerSetup } from '../../rpc/handshake.ts';
import type { Connect, Port, PortListener, RpcMessage } from '../../rpc/port.ts';
import type { TaskSetLoaders } from '../../tasks/task-loaders.ts';
import { memoryBudget } from './budget.ts';

export type CreateWorker = () => Worker | Promise<Worker>;

/** Where the program for one role comes from. */
export interface ProgramSource {
  readonly role: WorkerSetup['role'];
  readonly createWorker: CreateWorker;
  /** The features' tasks, for running on the page. */
  readonly featureTasks: TaskSetLoaders;
}

type OpenWorkerPort = (setup: WorkerSetup, listener: PortListener, closed: AbortSignal) => Promise<Port>;

/**
 * Resolves once the worker has started. Rejects if it does not start, or has another protocol version. A later error
 * calls `died`, and aborting `closed` ends the worker.
 */
export function whenReady(worker: Worker, died: () => void, closed: AbortSignal): Promise<Worker> {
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
    const onReady = ({ data }: MessageEvent<ReadyMessage>) => {
      if (data.type !== 'ready') return fail();
      if (data.version !== PROTOCOL_VERSION) {
        console.warn(MISMATCH_WARNING);
        return fail();
      }
      started = true;
      resolve(worker);
    };
    const onError = (event: Event) => {
      event.preventDefault();
      fail();
    };
    const options = { signal: listening.signal };
    worker.addEventListener('message', onReady, { ...options, once: true });
    worker.addEventListener('error', onError, options);
    closed.addEventListener('abort', close, options);
    if (closed.aborted) close();
  });
}

/** Stands in for the program when its code could not be loaded, either in a worker or on the page. */
const refusingPort = ({ receive }: PortListener): Port => ({
  send(request) {
    const message = 'The simulation could not be loaded. Check the connection and reload.';
    if (request.type === 'call') receive({ type: 'refusal', id: request.id, name: 'Error', message });
  },
  close() {},
});

/**
 * Gives a port that can be used at once. Requests wait in order until the program runs: in a worker, or else on the
 * page.
 */
export function connectThrough({ role, featureTasks }: ProgramSource, openWorkerPort: OpenWorkerPort): Connect {
  return (listener) => {
    const closing = new AbortController();
    const setup = { role, budgetBytes: memoryBudget() };
    const waiting: Parameters<Port['send']>[] = [];
    let port: Port | null = null;
    void openWorkerPort(setup, listener, closing.signal)
      .then((opened) => {
        // The client's watchdog counts silence only after a first message, and the worker has now spoken.
        listener.receive({ type: 'pong' });
        return opened;
      })
      .catch(async () => (await import('../../worker/local-port.ts')).localPort(setup, listener, featureTasks))
      .catch(() => refusingPort(listener))
      .then((started) => {
        if (closing.signal.aborted) return started.close();
        port = started;
        for (const message of waiting.splice(0)) started.send(...message);
      });
    return {
      send(...message) {
        if (port) port.send(...message);
        else waiting.push(message);
      },
      close() {
        closing.abort();
        port?.close();
      },
      giveUp: () => port?.giveUp?.(),
    };
  };
}

/** Connects to a new worker that nothing else uses. */
export function connectTo(source: ProgramSource): Connect {
  return connectThrough(source, async (setup, { receive, died }, signal) => {
    const worker = await whenReady(await source.createWorker(), died, signal);
    worker.addEventListener('message', ({ data }: MessageEvent<RpcMessage>) => receive(data), { signal });
    worker.postMessage(setup);
    // The port has nothing to close, since aborting the signal ends the worker.
    return { send: (request, transfer) => worker.postMessage(request, transfer), close() {} };
  });
}
