/** Runs functions in order, each in a task of its own. A message channel does this without a timer's 4 ms delay. */
export function createDeferrer(): { defer: (task: () => void) => void; close: () => void } {
  const tasks: (() => void)[] = [];
  const runNext = () => tasks.shift()?.();
  // Some test environments have no channels.
  const channel = typeof MessageChannel === 'function' ? new MessageChannel() : null;
  channel?.port1.addEventListener('message', runNext);
  channel?.port1.start();
  let closed = false;
  return {
    defer(task) {
      if (closed) return;
      tasks.push(task);
      if (channel) channel.port2.postMessage(null);
      else setTimeout(runNext);
    },
    close() {
      closed = true;
      tasks.length = 0;
      channel?.port1.removeEventListener('message', runNext);
      channel?.port1.close();
    },
  };
}
