import type { BackupStore } from '../../../editor/host/stores.ts';
import type { Collection } from './collection.ts';
import { readBatch, recordOf, type StoredBatch } from './stored-batch.ts';

/** Puts the hunt's collection into a backup, and merges a backup's batches into it. */
export const findsBackup = (collection: Pick<Collection, 'read' | 'merge'>): BackupStore<StoredBatch> => ({
  label: "the hunt's collection",
  count: () => "the hunt's collection",
  parse: readBatch,

  async read() {
    const { batches, error } = await collection.read();
    return { items: batches.map(recordOf), error };
  },

  async merge(items) {
    try {
      await collection.merge(items);
      return { restored: items };
    } catch (error) {
      return { restored: [], refused: { items, error } };
    }
  },
});
