// Everything that a user's hunts have found. It is kept in the browser, with one record for each batch of soups.
import { createStore } from 'zustand/vanilla';
import type { RecordStore } from '../../../editor/services/services.ts';
import { withTimeout } from '../../../editor/services/timeout.ts';
import {
  isUnder,
  keyBeforeVersion3,
  keyOf,
  readBatch,
  recordOf,
  type RuleId,
  type StoredBatch,
} from './stored-batch.ts';

/** Of two searches of one batch, the longer includes the shorter. */
function keepLonger(batches: Map<string, StoredBatch>, batch: StoredBatch): void {
  const key = keyOf(batch);
  if (batch.soups > (batches.get(key)?.soups ?? -1)) batches.set(key, batch);
}

/** Without a record store, or while the store fails, batches are held in memory until the page is closed. */
export class Collection {
  /** Goes up with each restored backup and each reset, which tells a view of the collection to read it again. */
  readonly revision = createStore(() => 0);
  /** The batches that may not be in the record store yet. */
  private readonly unsaved = new Map<string, StoredBatch>();
  /** The end of the queue of writes, which run one at a time. */
  private lastChange: Promise<void> = Promise.resolve();

  constructor(private readonly records: RecordStore | null) {}

  /** Adds a batch in memory. `save` stores it. */
  add(batch: StoredBatch): void {
    keepLonger(this.unsaved, batch);
  }

  /** Stores the batches that have been added. Rejects if storage fails. */
  save(): Promise<void> {
    return this.enqueue(() => this.write());
  }

  /** Reads all batches. If storage cannot be read, `error` says why, and `batches` has only those held in memory. */
  async read(): Promise<{ batches: StoredBatch[]; error?: unknown }> {
    await this.lastChange;
    // The unsaved batches are copied first, since one may be saved and leave that map while the store is being read.
    const batches = new Map(this.unsaved);
    try {
      for (const batch of await this.stored()) keepLonger(batches, batch);
      return { batches: [...batches.values()] };
    } catch (error) {
      return { batches: [...batches.values()], error };
    }
  }

  /** Adds the batches of a backup. Rejects if storage fails. */
  async merge(batches: readonly StoredBatch[]): Promise<void> {
    try {
      await this.enqueue(async () => {
        // A batch from before version 3 may be stored under its old key, where `write` would not see it.
        const stored = new Map((await this.stored()).map((batch) => [keyOf(batch), batch.soups]));
        for (const batch of batches) if (batch.soups > (stored.get(keyOf(batch)) ?? -1)) this.add(batch);
        await this.write();
      });
    } finally {
      this.bumpRevision();
    }
  }

  /** Deletes the finds under one rule, or under all. Rejects if storage fails. */
  async reset(id: RuleId | 'all'): Promise<void> {
    const shouldDelete = (batch: StoredBatch) => id === 'all' || isUnder(batch, id);
    try {
      await this.enqueue(async () => {
        for (const [key, batch] of this.unsaved) if (shouldDelete(batch)) this.unsaved.delete(key);
        for (const batch of (await this.stored()).filter(shouldDelete)) {
          await withTimeout(this.records?.remove(keyOf(batch)));
          if (batch.root === null) await withTimeout(this.records?.remove(keyBeforeVersion3(batch)));
        }
      });
    } finally {
      this.bumpRevision();
    }
  }

  private bumpRevision(): void {
    this.revision.setState((revision) => revision + 1);
  }

  private enqueue(change: () => Promise<void>): Promise<void> {
    const done = this.lastChange.then(change);
    this.lastChange = done.catch(() => {});
    return done;
  }

  private async stored(): Promise<StoredBatch[]> {
    const records = (await withTimeout(this.records?.all())) ?? [];
    return records.flatMap((record) => readBatch(record) ?? []);
  }

  private async write(): Promise<void> {
    const { records, unsaved } = this;
    if (!records) return;
    for (const [key, batch] of new Map(unsaved)) {
      const longerRecord = (record: unknown) => {
        const stored = readBatch(record);
        // A record that cannot be read may be from a later release, so it is not overwritten.
        if (record !== undefined && !stored) throw new Error('The stored collection cannot be read.');
        return stored && stored.soups >= batch.soups ? undefined : recordOf(batch);
      };
      await withTimeout(records.update(key, longerRecord));
      if (unsaved.get(key) === batch) unsaved.delete(key);
    }
  }
}
