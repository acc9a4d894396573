import { openDB, type IDBPDatabase } from 'idb';
import type { RecordStore } from '../../editor/services/services.ts';

const STORE = 'files';

/**
 * A record store in an IndexedDB database of its own, so that the boards' database stays as tabs of earlier releases
 * expect it.
 */
export function indexedRecords(name: string): RecordStore {
  async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const database = await openDB(name, 1, { upgrade: (created) => created.createObjectStore(STORE) });
    return work(database).finally(() => database.close());
  }
  return {
    all: (prefix = '') =>
      withDatabase((database) => database.getAll(STORE, IDBKeyRange.bound(prefix, `${prefix}\uffff`))),
    get: (key) => withDatabase((database) => database.get(STORE, key)),
    put: (key, record) => withDatabase((database) => database.put(STORE, record, key)),
    update: (key, change) =>
      withDatabase(async (database) => {
        const { store, done } = database.transaction(STORE, 'readwrite');
        const write = async () => {
          const record = change(await store.get(key));
          if (record !== undefined) await store.put(record, key);
        };
        await Promise.all([write(), done]);
      }),
    remove: (...keys) =>
      withDatabase(async (database) => {
        const { store, done } = database.transaction(STORE, 'readwrite');
        await Promise.all([...keys.map((key) => store.delete(key)), done]);
      }),
  };
}
