import type { BoardStore } from '../services/board-store.ts';

/** A database that hangs, as one does while another tab blocks it, must hold up neither the first screen nor later saves. */
const PATIENCE_MS = 4000;
const BYTES_A_MS = 2000;

/** Rejects if the shelf takes too long, after which `signal` is aborted and the next call has a new connection. */
export function withStoreTimeout<T>(
  boardStore: BoardStore,
  work: (signal: AbortSignal) => Promise<T>,
  bytes = 0,
): Promise<T> {
  const waiting = new AbortController();
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      waiting.abort();
      boardStore.disconnect();
      reject(new DOMException('', 'TimeoutError'));
    };
    const timer = setTimeout(giveUp, PATIENCE_MS + bytes / BYTES_A_MS);
    work(waiting.signal)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}

/** The first sentence of a message about a failure to store or fetch. */
export function storageTrouble(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  const state = name === 'QuotaExceededError' ? 'full' : name === 'TimeoutError' ? 'not answering' : 'blocked';
  return error instanceof Error && name === 'PatternError' ? error.message : `This browser's storage is ${state}.`;
}
