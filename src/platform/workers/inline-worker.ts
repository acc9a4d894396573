/** Fetches some of a worker's scripts, as text. See `bundling/worker-scripts.ts`. */
export type LoadScripts = () => Promise<readonly string[]>;

const [loadCommonScripts] = Object.values(
  import.meta.glob<readonly string[]>('../../worker/worker-entry.ts', { query: '?scripts', import: 'default' }),
);

/** Each script keeps its one address for the page's life, since a worker starts its helper threads from it. */
const urls = new Map<string, string>();

/** Makes a worker from text, which needs nothing from a host's bundler or server. It has the tasks of the given features. */
export async function inlineWorker(taskScripts: Readonly<Record<string, LoadScripts>>): Promise<Worker> {
  if (typeof Worker !== 'function') throw new Error('There are no workers here.');
  const lists = await Promise.all([...Object.values(taskScripts), loadCommonScripts].map((load) => load()));
  const scripts = [...new Set(lists.flat())].map((script) => `${script};\n`);
  const key = Object.keys(taskScripts).join();
  const url = urls.get(key) ?? URL.createObjectURL(new Blob(scripts, { type: 'text/javascript' }));
  urls.set(key, url);
  return new Worker(url);
}
