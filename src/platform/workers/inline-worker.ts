/** A figure's script is the studio's without the features' tasks. */
const SCRIPTS = {
  studio: () => import('../../../lib/worker.js?raw'),
  figure: () => import('../../../lib/worker-for-figures.js?raw'),
};

export type WorkerScript = keyof typeof SCRIPTS;

/** Each script keeps its one address for the page's life, since a worker starts its helper threads from it. */
const urls: Partial<Record<WorkerScript, string>> = {};

/** Makes a worker from the text of its script, which needs nothing from a host's bundler or server. */
export async function inlineWorker(script: WorkerScript): Promise<Worker> {
  if (typeof Worker !== 'function') throw new Error('There are no workers here.');
  const { default: source } = await SCRIPTS[script]();
  urls[script] ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  return new Worker(urls[script]);
}
