import fc from 'fast-check';
import { test } from 'vitest';

const BATCH = 500;

/** Tries a property `cases` times, or the share of that which SHARE gives. Between batches, engines can be freed. */
export function fuzz(what, property, cases) {
  const total = Math.ceil(cases * Number(process.env.SHARE ?? 1));
  test(`${total.toLocaleString('en-US')} ${what}`, async () => {
    for (let done = 0; done < total; done += BATCH) {
      const seed = Number(process.env.SEED) + done;
      await Promise.resolve(fc.assert(property, { seed, numRuns: Math.min(BATCH, total - done) }));
      await new Promise(setImmediate);
    }
  });
}
