import type { Basics } from '../editor/basics.ts';

const RETRY_MS = 5000;

export type Waiting = Pick<Basics, 'surface' | 'messages'>;

/** Drawing code that is fetched when first asked for. It is undefined until it comes, and then the canvas is woken. */
export function later<T>({ surface, messages }: Waiting, load: () => Promise<T>): () => T | undefined {
  let loaded: T | undefined;
  let askedAt = -Infinity;
  return () => {
    if (!loaded && performance.now() > askedAt + RETRY_MS) {
      askedAt = performance.now();
      messages.attempt(load().then((value) => ((loaded ??= value), surface.wake())));
    }
    return loaded;
  };
}
