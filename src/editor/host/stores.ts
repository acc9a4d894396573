// How a feature declares what it keeps in the browser, and how that gets into a backup and out again.
import { PatternError } from '../../life/errors.ts';
import type { RecordStore } from '../services/services.ts';
import { withTimeout } from '../services/timeout.ts';

/** Records in a database of their own. Declaring this is all it takes to have them backed up and restored. */
export interface RecordStoreSpec<Item> {
  /** The name of the database, and the store's key in a backup. It must never change. */
  readonly name: string;
  /** What a sentence calls all of the store, such as "stamps". */
  readonly label: string;
  /** Words for some items, such as "3 stamps". */
  count(items: readonly Item[]): string;
  /** Validates a record and migrates it to the current version. Undefined if it is damaged or from a later release. */
  parse(record: unknown): Item | undefined;
  keyOf(item: Item): string;
  /** Joins a backup's item to the one that has the same key here. It must lose nothing of either. */
  merge(here: Item, restored: Item): Item;
}

/** A store with needs of its own, such as items that are not stored yet. The feature's `backups` reads and merges it. */
interface CustomStoreSpec {
  readonly name: string;
  readonly hasOwnBackup: true;
}

export type StoreSpec = RecordStoreSpec<unknown> | CustomStoreSpec;

/** What could be read of a store. */
interface StoreContents<Item> {
  readonly items: readonly Item[];
  /** Why some of the store could not be read. */
  readonly error?: unknown;
}

export interface MergeOutcome<Item> {
  /** The backup's items that are in storage now, whether or not they were before. */
  readonly restored: readonly Item[];
  /** The items that storage has refused, and why. */
  readonly refused?: { readonly items: readonly Item[]; readonly error: unknown };
  /** Sentences about what was not taken just as it is. */
  readonly notes?: readonly string[];
}

/** One kind of stored thing in a backup. Neither `read` nor `merge` rejects when storage fails. */
export interface BackupPart<Item> {
  /** What a sentence calls all of the part, such as "stamps". */
  readonly label: string;
  /** Words such as "3 stamps". The list is never empty. The words may be, for items that are not worth a mention. */
  count(items: readonly Item[]): string;
  read(): Promise<StoreContents<Item>>;
  /** Loses nothing that is here, and changes nothing more when it is given the same items again. */
  merge(items: readonly Item[]): Promise<MergeOutcome<Item>>;
}

/** A part of a backup whose items are JSON. */
export interface BackupStore<Item> extends BackupPart<Item> {
  /** Undefined for an item that is damaged, or from a later release. */
  parse(item: unknown): Item | undefined;
}

/** The outcome of a merge into local storage, which takes all of the items or none, and does not say why. */
export const allOrNone = <Item>(items: readonly Item[], isStored: boolean): MergeOutcome<Item> =>
  isStored ? { restored: items } : { restored: [], refused: { items, error: undefined } };

/** The backup of a store of records. `records` is null in an instance that stores nothing. */
export function recordBackup<Item>(spec: RecordStoreSpec<Item>, records: RecordStore | null): BackupStore<Item> {
  function mergeInto(stored: unknown, restored: Item): Item {
    if (stored === undefined) return restored;
    const here = spec.parse(stored);
    // A record that cannot be read may be a later release's, so it must not be replaced.
    if (here === undefined)
      throw new PatternError(`Some of the ${spec.label} here are damaged, or from a newer LifeCanvas.`);
    return spec.merge(here, restored);
  }

  return {
    label: spec.label,
    count: (items) => spec.count(items),
    parse: (item) => spec.parse(item),

    async read() {
      try {
        const stored = (await withTimeout(records?.all())) ?? [];
        return { items: stored.map((record) => spec.parse(record)).filter((item) => item !== undefined) };
      } catch (error) {
        return { items: [], error };
      }
    },

    async merge(items) {
      for (const [done, item] of items.entries()) {
        try {
          await withTimeout(records?.update(spec.keyOf(item), (stored) => mergeInto(stored, item)));
        } catch (error) {
          return { restored: items.slice(0, done), refused: { items: items.slice(done), error } };
        }
      }
      return { restored: items };
    },
  };
}
