// The counting of soups, held to a reference that keeps a set of every seed.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { totalOf } from '../../src/analysis/hunt/batches.ts';
import { SoupQueue } from '../../src/analysis/hunt/soup-queue.ts';

/** Stands in for a search: each soup leaves a block, and one object that its seed decides. */
function resultsOf(seeds) {
  const finds = new Map();
  for (const seed of seeds) {
    for (const apgcode of ['block', `kind${seed.length}_${seed.slice(-2)}`]) {
      const find = finds.get(apgcode) ?? { kind: 'oscillator', apgcode, count: 0, seeds: [seed] };
      finds.set(apgcode, { ...find, count: find.count + 1 });
    }
  }
  return { soups: seeds.length, finds: [...finds.values()], longLived: [] };
}

const seedsOf = (root, first, count) => Array.from({ length: count }, (_, i) => `${root}${first + i}`);
const countsOf = ({ soups, finds }) =>
  Object.fromEntries([['soups', soups], ...finds.map((f) => [f.apgcode, f.count])]);

/** Each turn names the worker that reports next, and the most soups that it has had time for. */
function runHunt(root, searched, workers, turns) {
  const queue = new SoupQueue(root, searched);
  const ranges = Array.from({ length: workers }, () => queue.take());
  const batches = new Map(searched.map((batch) => [batch.first, batch]));
  const reported = [];
  let added = 0;
  for (const [turn, most] of turns) {
    const range = ranges[turn % workers];
    const seeds = seedsOf(root, range.first, Math.min(most, range.count));
    reported.push(...seeds);
    const grown = queue.report(range, resultsOf(seeds));
    if (grown) batches.set(grown.batch.first, grown.batch);
    added += grown?.added.soups ?? 0;
    ranges[turn % workers] = queue.take();
  }
  return { batches: [...batches.values()], reported, added };
}

const anyTurns = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 120 })), { maxLength: 40, size: 'max' });
const anyWorkers = fc.integer({ min: 1, max: 4 });
const seedsIn = (batches) => batches.flatMap(({ root, first, soups }) => seedsOf(root, first, soups));

test('in whatever order workers report, and however often a hunt stops, a batch holds just the soups that it names', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(anyWorkers, anyTurns), { maxLength: 3 }), (sessions) => {
      let searched = [];
      for (const [workers, turns] of sessions) {
        const before = seedsIn(searched);
        const { batches, reported, added } = runHunt('a', searched, workers, turns);
        expect(new Set([...before, ...reported]).size).toBe(before.length + reported.length);
        expect(seedsIn(batches)).toHaveLength(before.length + added);
        if (workers === 1) expect(added).toBe(reported.length);
        for (const batch of batches) expect(countsOf(batch)).toEqual(countsOf(resultsOf(seedsIn([batch]))));
        searched = batches;
      }
    }),
  );
});

const anyHunt = (roots) =>
  fc
    .tuple(fc.constantFrom(...roots), anyWorkers, anyTurns)
    .map(([root, workers, turns]) => runHunt(root, [], workers, turns).batches);

test('hunts with roots that do not end in a digit add up exactly', () => {
  fc.assert(
    fc.property(fc.array(anyHunt(['a', 'b', 'a_', 'a1_']), { maxLength: 5 }), (hunts) => {
      const total = totalOf(hunts.flat());
      expect([total.isExact, countsOf(total)]).toEqual([
        true,
        countsOf(resultsOf([...new Set(seedsIn(hunts.flat()))])),
      ]);
    }),
  );
});

test('with any roots, and results without a root, no soup counts twice, no kind is lost, and "exact" is true', () => {
  const anyOrigin = fc.tuple(anyHunt(['a', 'a1', 'a2', 'a11', 'a0', 'a01', '1', '12', 'b']), fc.nat(4));
  fc.assert(
    fc.property(fc.array(anyOrigin, { maxLength: 5 }), (hunts) => {
      const stored = hunts.flatMap(([batches, age]) =>
        age === 0 ? { ...resultsOf(seedsIn(batches)), root: null, first: 0 } : batches,
      );
      const total = totalOf(stored);
      const counts = countsOf(total);
      const truth = countsOf(resultsOf([...new Set(hunts.flatMap(([batches]) => seedsIn(batches)))]));
      if (total.isExact) expect(counts).toEqual(truth);
      expect(Object.keys(counts).sort()).toEqual(Object.keys(truth).sort());
      expect(Object.keys(truth).filter((name) => counts[name] > truth[name])).toEqual([]);
      expect(total.soups).toBeGreaterThanOrEqual(Math.max(0, ...stored.map(({ soups }) => soups)));
    }),
  );
});
