import fc from 'fast-check';
import { test } from 'vitest';

const BATCH = 50;
const [CORE, CORES] = [process.env.CORE, process.env.CORES].map(Number);

/** Tries a property `cases` times, or the share of that which SHARE gives. The cores take batches in turn. */
export function fuzz(what, property, cases) {
  const total = Math.ceil(cases * Number(process.env.SHARE ?? 1));
  test(`${total.toLocaleString('en-US')} ${what}`, async () => {
    for (let done = CORE * BATCH; done < total; done += CORES * BATCH) {
      const seed = Number(process.env.SEED) + done;
      await Promise.resolve(fc.assert(property, { seed, numRuns: Math.min(BATCH, total - done) }));
      // Lets the engines of this batch be freed.
      await new Promise(setImmediate);
    }
  });
}
