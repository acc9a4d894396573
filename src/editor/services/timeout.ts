const TIMEOUT_MS = 4000;

/** Rejects with a `TimeoutError` if a call to storage hangs. `call` is undefined in an instance that has no storage. */
export function withTimeout<T>(call: Promise<T> | undefined): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException('', 'TimeoutError')), TIMEOUT_MS);
    Promise.resolve(call)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}
