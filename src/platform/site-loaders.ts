// The site is classic scripts, since modules do not load from `file://`, and those cannot be split by `import()`.
// What a first visit does not need is built as scripts of its own instead, which leave their export on the window.
import type uPlot from 'uplot';
import fallbackUrl from './fallback-entry.ts?worker&url';
import plotUrl from './plot-entry.ts?worker&url';
import SimulationWorker from './simulation-entry.ts?worker';
import TaskWorker from './tasks-entry.ts?worker';
import { firstOf, workerStarter, type Starter } from './workers/ports.ts';

interface Exports {
  lifecanvasFallback: Starter;
  lifecanvasPlot: typeof uPlot;
}

declare global {
  interface Window extends Partial<Exports> {}
}

function load<Name extends keyof Exports>(name: Name, src: string): Promise<Exports[Name]> {
  const exports: Partial<Exports> = window;
  return new Promise((resolve, reject) => {
    const settle = () => (exports[name] ? resolve(exports[name]) : reject(new Error(`${src} did not load.`)));
    if (exports[name]) return settle();
    const script = Object.assign(document.createElement('script'), { src, type: import.meta.env.DEV ? 'module' : '' });
    script.addEventListener('load', settle);
    script.addEventListener('error', settle);
    document.head.append(script);
  });
}

const fallback: Starter = async (...args) => (await load('lifecanvasFallback', fallbackUrl))(...args);
const workerByUrl = workerStarter((purpose) => (purpose === 'tasks' ? new TaskWorker() : new SimulationWorker()));

export const siteStarter: Starter = (...args) =>
  (location.protocol === 'file:' ? fallback : firstOf(workerByUrl, fallback))(...args);

export const loadPlot = (): Promise<typeof uPlot> => load('lifecanvasPlot', plotUrl);
