export interface Deferrer {
  readonly defer: (callback: () => void) => void;
  /** Drops the callbacks that are waiting, and any that come later. */
  readonly close: () => void;
}

/** Runs functions in order, each in a task of its own. A message channel does this without a timer's 4 ms delay. */
export function createDeferrer(): Deferrer {
  const tasks: (() => void)[] = [];
  const runNext = () => tasks.shift()?.();
  // Some test environments have no channels.
  const channel = typeof MessageChannel === 'function' ? new MessageChannel() : null;
  const ports = channel ? [channel.port1, channel.port2] : [];
  for (const port of ports) port.onmessage = runNext;
  let closed = false;
  return {
    defer(task) {
      if (closed) return;
      tasks.push(task);
      // The ends take turns, since Node reads a thousand messages from one port before it runs any timer.
      if (channel) ports.reverse()[0].postMessage(null);
      else setTimeout(runNext);
    },
    close() {
      closed = true;
      tasks.length = 0;
      for (const port of ports) port.close();
    },
  };
}
