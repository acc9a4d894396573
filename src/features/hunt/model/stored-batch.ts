// The records of the hunt's collection, as they are in the browser and in a backup.
import * as v from 'valibot';
import { batchEnd, batchStart, type Batch } from '../../../analysis/hunt/batches.ts';
import { withUsualMaps } from '../../../analysis/hunt/seeds.ts';
import { SYMMETRY_NAMES, type Symmetry } from '../../../analysis/hunt/symmetries.ts';
import { hashOf, hashOfText } from '../../../life/hash.ts';
import { sourceOf, type Rule } from '../../../life/rules/rule.ts';

export interface RuleId {
  readonly rule: string;
  /** A hash of the rule's table. Only a rule from a file has one, since two files may have the same name. */
  readonly ruleHash?: string;
}

export interface StoredBatch extends Batch, RuleId {
  readonly symmetry: Symmetry;
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Find = v.object({
  kind: v.picklist(['still life', 'oscillator', 'spaceship', 'gun', 'puffer', 'rake', 'unsettled']),
  apgcode: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: v.optional(v.string()),
  period: count,
  dx: v.number(),
  dy: v.number(),
  count,
  seeds: v.array(v.string()),
});
const RESULTS = {
  rule: v.string(),
  symmetry: v.picklist(SYMMETRY_NAMES),
  soups: count,
  finds: v.array(Find),
  longLived: v.array(v.object({ seed: v.string(), lifespan: count })),
};
/** Versions 1 and 2 did not record which soups a record's results came from. */
const WithoutRoot = v.object({ version: v.picklist([1, 2]), ...RESULTS });
const Version3 = v.pipe(
  v.object({
    version: v.literal(3),
    ...RESULTS,
    ruleHash: v.optional(v.string()),
    root: v.nullable(v.string()),
    first: count,
  }),
  v.check(
    ({ root, first, soups }) =>
      root === null || (first === batchStart(first) && soups > 0 && first + soups <= batchEnd(first)),
  ),
);

/** Validates a record and migrates it to the current version. Returns undefined if it cannot be read. */
export function readBatch(record: unknown): StoredBatch | undefined {
  if (v.is(Version3, record)) return record;
  if (!v.is(WithoutRoot, record)) return undefined;
  // In version 1, a seed that starts with `l_` made the same soup as any other seed would. It now follows apgsearch's
  // symmetry maps, so the old seed is rewritten to give its old soup.
  const migrated = (seed: string) => (record.version === 1 ? withUsualMaps(seed, record.symmetry) : seed);
  return {
    ...record,
    root: null,
    first: 0,
    finds: record.finds.map((find) => ({ ...find, seeds: find.seeds.map(migrated) })),
    longLived: record.longLived.map((soup) => ({ ...soup, seed: migrated(soup.seed) })),
  };
}

export const recordOf = (batch: StoredBatch) => ({ ...batch, version: 3 });

/** The key of a batch's record. A batch without a root is identified by a hash of its contents. */
export function keyOf({ rule, ruleHash = '', symmetry, root, first, soups, finds, longLived }: StoredBatch): string {
  if (root !== null) return JSON.stringify([rule, ruleHash, symmetry, root, first]);
  const counts = finds.map((find) => [find.apgcode, find.count, find.seeds]);
  const seeds = longLived.map(({ seed }) => seed);
  return JSON.stringify([rule, symmetry, hashOfText(JSON.stringify([soups, counts, seeds]))]);
}

/**
 * The key of a record of version 1 or 2. Such records are not moved, since a tab of that release may still add to them.
 */
export const keyBeforeVersion3 = ({ rule, symmetry }: StoredBatch): string => `${rule} ${symmetry}`;

export function ruleIdOf(rule: Rule): RuleId {
  if (rule.family !== 'table' || sourceOf(rule).ruleFile === undefined) return { rule: rule.text };
  return { rule: rule.text, ruleHash: hashOf(rule.diagram.order, rule.diagram.nodes) };
}

/**
 * Whether a batch was hunted under a rule. A batch without a root has no hash, so it matches every rule of its name.
 */
export const isUnder = (batch: StoredBatch, { rule, ruleHash }: RuleId): boolean =>
  batch.rule === rule && (batch.root === null || batch.ruleHash === ruleHash);
