/**
 * Makes a function that queues `work` in a microtask, unless it is queued already. By then the change that listeners
 * are being told of is complete.
 */
export function queuedOnce(work: () => void): () => void {
  let isQueued = false;
  return () => {
    if (isQueued) return;
    isQueued = true;
    void Promise.resolve().then(() => {
      isQueued = false;
      return work();
    });
  };
}
