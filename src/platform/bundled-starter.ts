import { firstOf, workerStarter, type Starter } from './workers/ports.ts';

/** A worker made from a string needs nothing from a host's bundler or server, and works on `file://`. */
const inlineWorker: Starter = async (...args) => {
  if (typeof Worker !== 'function') throw new Error('There are no workers here.');
  const { default: InlineWorker } = await import('./workers/worker-entry.ts?worker&inline');
  return workerStarter(() => new InlineWorker())(...args);
};

export const onThisThread: Starter = async ({ receive }) =>
  (await import('./workers/local-port.ts')).localPort(receive);

export const bundledStarter = firstOf(inlineWorker, onThisThread);
