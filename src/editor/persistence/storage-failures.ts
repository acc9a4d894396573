import type { BoardStore } from '../services/board-store.ts';

/**
 * A database hangs while another tab blocks it. This timeout keeps that from holding up the first screen or later
 * saves.
 */
const TIMEOUT_MS = 4000;
/** The timeout is a millisecond longer for every so many bytes. */
const BYTES_A_MS = 2000;

/**
 * Rejects with a `TimeoutError` if `work` takes too long. Its signal is then aborted, and the next call gets a new
 * connection.
 */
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
    const timer = setTimeout(giveUp, TIMEOUT_MS + bytes / BYTES_A_MS);
    work(waiting.signal)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}

/** The first sentence of a message about a failure to store or fetch. */
export function storageTrouble(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  let state = 'blocked';
  if (name === 'QuotaExceededError') state = 'full';
  else if (name === 'TimeoutError') state = 'not answering';
  return error instanceof Error && name === 'PatternError' ? error.message : `This browser's storage is ${state}.`;
}
