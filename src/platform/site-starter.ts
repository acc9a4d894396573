import fallbackUrl from './fallback-entry.ts?worker&url';
import { firstOf, workerStarter, type Starter } from './ports.ts';
import SiteWorker from './worker-entry.ts?worker';

declare global {
  interface Window {
    lifecanvasFallback?: Starter;
  }
}

/** A classic script, since modules do not load from `file://`. */
function loadFallback(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), {
      src: fallbackUrl,
      type: import.meta.env.DEV ? 'module' : '',
    });
    script.addEventListener('load', resolve);
    script.addEventListener('error', reject);
    document.head.append(script);
  });
}

const fallback: Starter = async (...args) => {
  if (!window.lifecanvasFallback) await loadFallback();
  if (!window.lifecanvasFallback) throw new Error('The fallback did not load.');
  return window.lifecanvasFallback(...args);
};

/** The site keeps the simulation out of its main script, so that a first visit downloads it only once. */
export const siteStarter: Starter = (...args) =>
  (location.protocol === 'file:'
    ? fallback
    : firstOf(
        workerStarter(() => new SiteWorker()),
        fallback,
      ))(...args);
