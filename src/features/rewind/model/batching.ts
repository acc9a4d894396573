/**
 * Wraps work on a number of generations, so that only one piece of it runs at a time. All that is asked for meanwhile
 * is added up and done in one go, so a held key builds up no backlog. A failure drops what was waiting.
 */
export function batching<T>(work: (generations: bigint) => Promise<T>): (generations: bigint) => Promise<T> {
  let waiting = 0n;
  let running: Promise<T> | null = null;

  async function drain(): Promise<T> {
    try {
      for (;;) {
        const generations = waiting;
        waiting = 0n;
        const result = await work(generations);
        if (waiting === 0n) return result;
      }
    } finally {
      waiting = 0n;
      running = null;
    }
  }

  return (generations) => {
    waiting += generations;
    running ??= drain();
    return running;
  };
}
