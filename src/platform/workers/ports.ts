import type { Connect, Line, Port } from '../../editor/services.ts';
import type { Reply } from '../../simulation/protocol.ts';

/** One way to get a simulation running. It rejects if that way is shut. */
export type Starter = (line: Line, closed: AbortSignal) => Promise<Port>;

export const workerStarter =
  (create: (purpose: Line['purpose']) => Worker): Starter =>
  ({ purpose, receive, died }, closed) =>
    new Promise((resolve, reject) => {
      closed.throwIfAborted();
      const worker = create(purpose);
      let started = false;
      const close = () => {
        worker.terminate();
        worker.removeEventListener('message', onMessage);
        worker.removeEventListener('error', onError);
      };
      const onMessage = ({ data }: MessageEvent<Reply>) => {
        started = true;
        resolve({ send: (request, transfer) => worker.postMessage(request, transfer), close });
        receive(data);
      };
      const onError = (event: Event) => {
        event.preventDefault();
        close();
        if (started) died();
        else reject(new Error('The worker did not start.'));
      };
      worker.addEventListener('message', onMessage);
      worker.addEventListener('error', onError);
      closed.addEventListener('abort', close, { once: true });
    });

export const firstOf =
  (preferred: Starter, fallback: Starter): Starter =>
  (line, closed) =>
    preferred(line, closed).catch(() => {
      closed.throwIfAborted();
      return fallback(line, closed);
    });

/** A port that can be used at once. Requests wait in order until the simulation has started. */
export const connectBy =
  (start: Starter): Connect =>
  (line) => {
    const closing = new AbortController();
    const waiting: Parameters<Port['send']>[] = [];
    let port: Port | null = null;
    const onStarted = (started: Port) => {
      if (closing.signal.aborted) return started.close();
      port = started;
      for (const message of waiting.splice(0)) started.send(...message);
    };
    const refuseAll = () => {
      const send: Port['send'] = ({ id }) =>
        line.receive({
          type: 'refusal',
          id,
          name: 'Error',
          message: 'The simulation could not be loaded. Check the connection and reload.',
        });
      onStarted({ send, close() {} });
    };
    start(line, closing.signal).then(onStarted, refuseAll);
    return {
      send(request, transfer) {
        if (port) port.send(request, transfer);
        else waiting.push([request, transfer]);
      },
      close() {
        closing.abort();
        port?.close();
      },
    };
  };
