// The oscillators and spaceships that searches have found. They are stored together, as one JSON text in local storage.
import * as v from 'valibot';
import { allOrNone, type BackupStore } from '../../../editor/host/stores.ts';
import { readJson, type TextStore } from '../../../editor/services/services.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { MOTION_FIELDS } from './stored-search.ts';

const KEY = 'solved.v1';

const SolvedObject = v.object({
  rule: v.string(),
  apgcode: v.string(),
  name: v.optional(v.string()),
  /** The first generation, the way round that it was found, as the strips of an apgcode. */
  strips: v.pipe(v.string(), v.maxLength(1e5), v.regex(/^(?:y[0-9a-z]|[0-9a-xz])+$/)),
  ...MOTION_FIELDS,
});
export type SolvedObject = v.InferOutput<typeof SolvedObject>;

const StoredFinds = v.fallback(v.object({ version: v.literal(1), finds: v.array(v.unknown()) }), {
  version: 1,
  finds: [],
});

const keyOf = ({ rule, apgcode }: SolvedObject) => `${rule} ${apgcode}`;
const storedItems = (local: TextStore) => v.parse(StoredFinds, readJson(local, KEY)).finds;

/** The finds, the oldest first. */
export const storedFinds = (local: TextStore): SolvedObject[] =>
  storedItems(local).filter((item) => v.is(SolvedObject, item));

/**
 * Takes some finds out and puts others at the end. It starts from what is stored now, so that it loses neither another
 * tab's finds nor items that it cannot read. Returns false if storage fails.
 */
export function replaceFinds(
  local: TextStore,
  removed: readonly SolvedObject[],
  added: readonly SolvedObject[],
): boolean {
  const keys = new Set([...removed, ...added].map(keyOf));
  const kept = storedItems(local).filter((item) => !v.is(SolvedObject, item) || !keys.has(keyOf(item)));
  return local.set(KEY, JSON.stringify({ version: 1, finds: [...kept, ...added] }));
}

export const solvedBackup = (local: TextStore, onRestored: () => void): BackupStore<SolvedObject> => ({
  label: 'finds of Solve',
  count: (finds) => `${countOf(finds.length, 'find')} of Solve`,
  parse: (item) => (v.is(SolvedObject, item) ? item : undefined),
  read: async () => ({ items: storedFinds(local) }),
  async merge(finds) {
    const here = new Set(storedFinds(local).map(keyOf));
    const missing = finds.filter((find) => !here.has(keyOf(find)));
    const isStored = replaceFinds(local, [], missing);
    onRestored();
    return allOrNone(finds, isStored);
  },
});
