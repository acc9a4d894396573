// All that a person's hunts have found, kept in the browser: one record for each batch of soups.
import { createStore } from 'zustand/vanilla';
import { withTimeout } from '../../../editor/services/timeout.ts';
import type { RecordStore } from '../../../editor/services/services.ts';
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

/** Without a shelf, or while that fails, it lasts as long as the page. */
export class Collection {
  /** Grows with each restored backup and each reset, so that what shows the collection reads it again. */
  readonly revision = createStore(() => 0);
  /** What the shelf may not have yet. */
  private readonly unsaved = new Map<string, StoredBatch>();
  private lastChange: Promise<void> = Promise.resolve();

  constructor(private readonly records: RecordStore | null) {}

  add(batch: StoredBatch): void {
    keepLonger(this.unsaved, batch);
  }

  /** Rejects if storage fails. */
  save(): Promise<void> {
    return this.inTurn(() => this.write());
  }

  /** If storage cannot be read, `error` says why, and the batches are only those that are not stored. */
  async read(): Promise<{ batches: StoredBatch[]; error?: unknown }> {
    await this.lastChange;
    // Copied first, since a batch may be saved while the shelf is being read.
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
      await this.inTurn(async () => {
        // A batch without a root may be here under its old key, where writing would not find it.
        const stored = new Map((await this.stored()).map((batch) => [keyOf(batch), batch.soups]));
        for (const batch of batches) if (batch.soups > (stored.get(keyOf(batch)) ?? -1)) this.add(batch);
        await this.write();
      });
    } finally {
      this.revise();
    }
  }

  /** Deletes the finds under one rule, or under all. Rejects if storage fails. */
  async reset(id: RuleId | 'all'): Promise<void> {
    const isDoomed = (batch: StoredBatch) => id === 'all' || isUnder(batch, id);
    try {
      await this.inTurn(async () => {
        for (const [key, batch] of this.unsaved) if (isDoomed(batch)) this.unsaved.delete(key);
        for (const batch of (await this.stored()).filter(isDoomed)) {
          await withTimeout(this.records?.remove(keyOf(batch)));
          if (batch.root === null) await withTimeout(this.records?.remove(keyBeforeVersion3(batch)));
        }
      });
    } finally {
      this.revise();
    }
  }

  private revise(): void {
    this.revision.setState((revision) => revision + 1);
  }

  private inTurn(change: () => Promise<void>): Promise<void> {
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
      const longer = (record: unknown) => {
        const stored = readBatch(record);
        // One that cannot be read may be a later release's, and is left as it is.
        if (record !== undefined && !stored) throw new Error('The stored collection cannot be read.');
        return stored && stored.soups >= batch.soups ? undefined : recordOf(batch);
      };
      await withTimeout(records.update(key, longer));
      if (unsaved.get(key) === batch) unsaved.delete(key);
    }
  }
}
