/** A figure's script is the studio's without the features' tasks. */
const SCRIPTS = {
  studio: () => import('../../../lib/worker.js?raw'),
  figure: () => import('../../../lib/worker-for-figures.js?raw'),
};

export type WorkerScript = keyof typeof SCRIPTS;

/** Makes a worker from the text of its script, which needs nothing from a host's bundler or server. */
export async function inlineWorker(script: WorkerScript): Promise<Worker> {
  if (typeof Worker !== 'function') throw new Error('There are no workers here.');
  const { default: source } = await SCRIPTS[script]();
  return new Worker(
    URL.createObjectURL(new Blob(['URL.revokeObjectURL(location.href);', source], { type: 'text/javascript' })),
  );
}
