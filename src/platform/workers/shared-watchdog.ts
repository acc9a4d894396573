// Notices that a shared worker has died, sooner than each figure's own client would. A browser kills a worker silently.
import type { Request, RpcMessage } from '../../rpc/port.ts';

const CHECK_MS = 500;
/** Frames are made between slices of work, so a live worker that has begun no other call answers a ping by then. */
const MOST_SILENT_CHECKS = 5;

interface WaitingCall {
  readonly isFrame: boolean;
  /** Whether the worker has spoken since the call was sent, so that it may be busy with it for a long time. */
  mayHaveBegun: boolean;
}

export function createSharedWatchdog(died: () => void) {
  const ports = new Map<MessagePort, Map<number, WaitingCall>>();
  let silentChecks = 0;
  let timer: ReturnType<typeof setInterval> | undefined;
  const allCalls = () => [...ports.values()].flatMap((calls) => [...calls.values()]);

  function check(): void {
    const calls = allCalls();
    if (calls.length === 0) {
      clearInterval(timer);
      timer = undefined;
      silentChecks = 0;
      return;
    }
    silentChecks++;
    const mayBeBusy = calls.some(({ isFrame, mayHaveBegun }) => mayHaveBegun && !isFrame);
    if (silentChecks >= MOST_SILENT_CHECKS && !mayBeBusy) died();
    else if (silentChecks > 1) [...ports.keys()][0].postMessage({ type: 'ping' } satisfies Request);
  }

  /** Watches one figure's port. */
  return (port: MessagePort) => {
    const calls = new Map<number, WaitingCall>();
    ports.set(port, calls);
    return {
      /** Call this just before a request is sent. */
      sending(request: Request): void {
        if (request.type !== 'call') return;
        const isFrame = request.method === 'frame';
        calls.set(request.id, { isFrame, mayHaveBegun: false });
        // The worker answers this before it begins the call.
        if (!isFrame) port.postMessage({ type: 'ping' } satisfies Request);
        timer ??= setInterval(check, CHECK_MS);
      },
      received(message: RpcMessage): void {
        silentChecks = 0;
        if ('id' in message) calls.delete(message.id);
        for (const call of calls.values()) call.mayHaveBegun = true;
      },
      close: () => ports.delete(port),
    };
  };
}
