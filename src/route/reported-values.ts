/** A host that passes a reported value back as a prop does so within this time, even through a short debounce. */
export const ROUND_TRIP_MS = 600;

/**
 * Remembers the values that a host's callback was recently given. When one of them comes back as a prop, the host is
 * only confirming it, and the instance must not go back to it.
 */
export function createReportedValues<T>() {
  let reported: { value: T; atMs: number }[] = [];
  function recent() {
    reported = reported.filter(({ atMs }) => performance.now() < atMs + ROUND_TRIP_MS);
    return reported;
  }

  return {
    report(value: T, callback?: (value: T) => void): void {
      if (callback) recent().push({ value, atMs: performance.now() });
      callback?.(value);
    },
    /** Whether a value was recently reported. If so, it is forgotten, and so are all that were reported before it. */
    consume(wanted: T): boolean {
      const index = recent().findIndex(({ value }) => value === wanted);
      reported.splice(0, index + 1);
      return index >= 0;
    },
    /** Whether the host may still pass a reported value back. */
    arePending: () => recent().length > 0,
    forget(): void {
      reported = [];
    },
  };
}
