export interface Deferrer {
  readonly defer: (callback: () => void) => void;
  /** Drops the callbacks that are waiting, and any that come later. */
  readonly close: () => void;
}

/**
 * Runs callbacks in order, each in its own turn of the event loop. A message channel does this without a timer's 4 ms
 * delay.
 */
export function createDeferrer(): Deferrer {
  const callbacks: (() => void)[] = [];
  const runNext = () => callbacks.shift()?.();
  // Some test environments have no channels.
  const channel = typeof MessageChannel === 'function' ? new MessageChannel() : null;
  const ports = channel ? [channel.port1, channel.port2] : [];
  for (const port of ports) port.onmessage = runNext;
  let closed = false;
  return {
    defer(callback) {
      if (closed) return;
      callbacks.push(callback);
      // The two ports take turns, since Node reads a thousand messages from one port before it runs any timer.
      if (channel) ports.reverse()[0].postMessage(null);
      else setTimeout(runNext);
    },
    close() {
      closed = true;
      callbacks.length = 0;
      for (const port of ports) port.close();
    },
  };
}
