/** Makes a worker from the text of `lifecanvas/worker`, which needs nothing from a host's bundler or server. */
export async function inlineWorker(): Promise<Worker> {
  if (typeof Worker !== 'function') throw new Error('There are no workers here.');
  const { default: source } = await import('../../../lib/worker.js?raw');
  return new Worker(
    URL.createObjectURL(new Blob(['URL.revokeObjectURL(location.href);', source], { type: 'text/javascript' })),
  );
}
