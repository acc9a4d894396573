import { openDB, type IDBPDatabase } from 'idb';
import type { RecordStore } from '../../editor/services/services.ts';

const STORE = 'files';

/** A database of its own, so that the one with the boards stays as tabs of earlier releases expect it. */
export function indexedRecords(name: string): RecordStore {
  async function using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const database = await openDB(name, 1, { upgrade: (created) => created.createObjectStore(STORE) });
    return work(database).finally(() => database.close());
  }
  return {
    all: () => using((database) => database.getAll(STORE)),
    get: (key) => using((database) => database.get(STORE, key)),
    put: (key, record) => using((database) => database.put(STORE, record, key)),
    update: (key, change) =>
      using(async (database) => {
        const { store, done } = database.transaction(STORE, 'readwrite');
        const write = async () => {
          const record = change(await store.get(key));
          if (record !== undefined) await store.put(record, key);
        };
        await Promise.all([write(), done]);
      }),
    remove: (key) => using((database) => database.delete(STORE, key)),
  };
}
