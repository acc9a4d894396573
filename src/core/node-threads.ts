// Starts Node's worker threads on scripts that were written for a browser's workers.
import { MAX_THREADS } from '../life/kernel/threads.ts';
import { quoted } from './arguments.ts';

/** The parts of Node that are used. They are asked for at run time, so that no bundler tries to follow an import. */
interface NodeProcess {
  getBuiltinModule?(name: 'node:os'): { availableParallelism(): number };
  getBuiltinModule?(name: 'node:worker_threads'): { Worker: new (code: string, options: object) => NodeThread };
}

interface NodeThread {
  on(event: 'message' | 'error', listener: (message: never) => void): void;
  postMessage(message: unknown, transfer?: ArrayBuffer[]): void;
  terminate(): Promise<number>;
  unref(): void;
}

/** Gives a thread the `self` that the scripts expect. */
const PRELUDE = `{
  const port = process.getBuiltinModule('node:worker_threads').parentPort;
  globalThis.self = {
    postMessage: (message, options) => port.postMessage(message, options?.transfer),
    addEventListener: (type, listener) => port.addEventListener(type, listener),
  };
}`;

const nodeProcess = () => (globalThis as { process?: NodeProcess }).process;

/** The number of threads that can run at once. It is 1 outside Node. */
export const availableThreads = (): number => nodeProcess()?.getBuiltinModule?.('node:os').availableParallelism() ?? 1;

/** Checks a caller's `threads` option. A number beyond the machine's cores is kept, and only costs time. */
export function threadCountFrom(threads = availableThreads()): number {
  if (!Number.isInteger(threads) || threads < 1)
    throw new RangeError(`Threads must be a whole number, 1 or more, not ${quoted(threads)}.`);
  return nodeProcess()?.getBuiltinModule ? Math.min(threads, MAX_THREADS) : 1;
}

export function startThread(script: string): NodeThread {
  const threads = nodeProcess()?.getBuiltinModule?.('node:worker_threads');
  if (!threads) throw new Error('There are no worker threads here.');
  // The process's own flags, such as `--input-type`, would change how the script is read.
  return new threads.Worker(PRELUDE + script, { eval: true, execArgv: [] });
}
