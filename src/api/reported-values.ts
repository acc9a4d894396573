/** A host that passes a value back does so within this, even through a transition or a short debounce. */
export const ROUND_TRIP_MS = 600;

/** Values that a host has just been told of. One that comes back as a prop asks for nothing. */
export function createReportedValues<T>() {
  let told: { value: T; at: number }[] = [];
  const recent = () => (told = told.filter(({ at }) => performance.now() < at + ROUND_TRIP_MS));
  return {
    tell(value: T, callback?: (value: T) => void): void {
      if (callback) recent().push({ value, at: performance.now() });
      callback?.(value);
    },
    isEcho: (wanted: T) => recent().splice(0, told.findIndex(({ value }) => value === wanted) + 1).length > 0,
    areAwaited: () => recent().length > 0,
    forget: () => void (told = []),
  };
}
