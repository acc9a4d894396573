import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import * as v from 'valibot';
import type { BoardSummary, BoardStore } from '../../editor/services/board-store.ts';
import { SUMMARY_FIELDS } from '../../formats/stored/summary.ts';
import { ORIGINS } from '../../simulation/protocol.ts';
import { Presence } from './presence.ts';

/** The database's object stores have never changed, so tabs of different releases can share it. */
const DATABASE_VERSION = 1;
const SUMMARY_VERSION = 2;
const STORES = ['summaries', 'cells'];

const COMMON_FIELDS = { ...SUMMARY_FIELDS, thumbnail: v.custom<Uint8Array>((value) => ArrayBuffer.isView(value)) };
const Summary = v.variant('version', [
  v.object({ version: v.literal(SUMMARY_VERSION), ...COMMON_FIELDS, origin: v.picklist(ORIGINS) }),
  v.object({ version: v.literal(1), ...COMMON_FIELDS, stroke: v.pipe(v.number(), v.safeInteger()) }),
]);

/** Stands in for a summary that cannot be read. The board is still listed, since its cells may be whole. */
const UNREADABLE = { name: '', kept: false, damaged: true, savedAt: 0, generation: '0', population: '0' };

/** Validates a stored summary. Version 1 did not record a board's origin, so each of its boards counts as drawn. */
export const summaryFrom = (id: string, stored: unknown): BoardSummary => ({
  origin: 'drawn',
  ...(v.is(Summary, stored) ? stored : { ...UNREADABLE, thumbnail: new Uint8Array(0) }),
  id,
});

type Store = IDBPObjectStore<unknown, string[], string, 'readwrite'>;

/** Stores boards in IndexedDB. Summaries are kept apart from cells, so that a list of boards is cheap to read. */
export class IndexedBoardStore implements BoardStore {
  private opening: Promise<IDBPDatabase> | null = null;
  private readonly presence: Presence;

  constructor(private readonly name: () => string) {
    this.presence = new Presence(name);
  }

  list(): Promise<BoardSummary[]> {
    return this.transact('readonly', async (summaries) => {
      const [ids, stored]: [IDBValidKey[], unknown[]] = await Promise.all([summaries.getAllKeys(), summaries.getAll()]);
      return ids
        .flatMap((id, i) => (typeof id === 'string' ? summaryFrom(id, stored[i]) : []))
        .sort((a, b) => b.savedAt - a.savedAt);
    });
  }

  async find(id: string): Promise<BoardSummary | undefined> {
    const stored = await this.transact<unknown>('readonly', (summaries) => summaries.get(id));
    return stored === undefined ? stored : summaryFrom(id, stored);
  }

  read(id: string): Promise<unknown> {
    return this.transact('readonly', (_, cells) => cells.get(id));
  }

  write({ id, ...summary }: BoardSummary, bytes: Uint8Array, remove: readonly string[]): Promise<void> {
    return this.transact('readwrite', async (summaries, cells) => {
      // The removals come last, so that nothing is gone if a browser refuses the board on the spot.
      await cells.put(bytes, id);
      await summaries.put({ ...summary, version: SUMMARY_VERSION }, id);
      await Promise.all(remove.flatMap((old) => [summaries.delete(old), cells.delete(old)]));
    });
  }

  amend(id: string, change: Partial<BoardSummary>): Promise<void> {
    return this.transact('readwrite', async (summaries) => {
      const stored: unknown = await summaries.get(id);
      if (v.is(Summary, stored)) await summaries.put({ ...stored, ...change }, id);
    });
  }

  remove(id: string): Promise<void> {
    return this.transact('readwrite', async (summaries, cells) => {
      await Promise.all([summaries.delete(id), cells.delete(id)]);
    });
  }

  markOpen(id: string | null): void {
    this.presence.markOpen(id);
  }

  openElsewhere(): Promise<Set<string>> {
    return this.presence.openElsewhere();
  }

  async persist(): Promise<boolean> {
    return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  }

  disconnect(): void {
    this.opening?.then((database) => database.close()).catch(() => {});
    this.opening = null;
  }

  private async transact<T>(
    mode: 'readonly' | 'readwrite',
    work: (summaries: Store, cells: Store) => Promise<T>,
  ): Promise<T> {
    this.opening ??= openDB(this.name(), DATABASE_VERSION, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      blocking: () => this.disconnect(),
    });
    const { opening } = this;
    try {
      const transaction = (await opening).transaction(STORES, mode as 'readwrite');
      const [result] = await Promise.all([
        work(transaction.objectStore(STORES[0]), transaction.objectStore(STORES[1])),
        transaction.done,
      ]);
      return result;
    } catch (error) {
      // Whatever went wrong, the connection is not trusted again.
      if (this.opening === opening) this.disconnect();
      throw error;
    }
  }
}
