/** Work on a whole store, which may hold a gigabyte. It yields often, so that a run can be stopped in the middle. */
export type Chore<T = void> = Generator<void, T, void>;

/** How many entries a chore may handle between yields. Each may miss the cache, or touch a new page. */
export const PIECE = 1024;

export function* inPieces(start: number, end: number, work: (from: number, to: number) => void): Chore {
  for (let from = start; from < end; from += PIECE) {
    work(from, Math.min(from + PIECE, end));
    yield;
  }
}

export function atOnce<T>(chore: Chore<T>): T {
  for (;;) {
    const next = chore.next();
    if (next.done) return next.value;
  }
}
