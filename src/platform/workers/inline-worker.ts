/** A worker made from a string needs nothing from a host's bundler or server. The string is `lifecanvas/worker`. */
export async function inlineWorker(): Promise<Worker> {
  if (typeof Worker !== 'function') throw new Error('There are no workers here.');
  const { default: source } = await import('../../../lib/worker.js?raw');
  return new Worker(
    URL.createObjectURL(new Blob(['URL.revokeObjectURL(location.href);', source], { type: 'text/javascript' })),
  );
}
