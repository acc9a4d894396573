// What the tabs of one browser share: local storage and the shelf, which can be made to fail as real ones do.
import { summaryFrom } from '../../src/platform/storage/board-store.ts';

export const storeOver = (items = new Map()) => ({
  items,
  get: (key) => items.get(key) ?? null,
  set: (key, value) => (items.set(key, value), true),
});

export class Profile {
  local = storeOver();
  /** By id: `{ summary, bytes }`, with the summary as IndexedDB holds it. */
  records = new Map();
  holds = new Map();
  ruleFiles = new Map();
  finds = new Map();
  private databases = { rules: this.ruleFiles, finds: this.finds };
  /** `full` refuses writes, `blocked` refuses everything, and `hung` never answers. */
  trouble: null | 'full' | 'blocked' | 'hung' = null;
  /** So many calls fail, and then all is well again. */
  hiccups = 0;
  grantsPersistence = false;

  get boards() {
    return [...this.records]
      .map(([id, { summary }]) => summaryFrom(id, summary))
      .reverse()
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  get populations() {
    return this.boards.map(({ population }) => Number(population));
  }

  /** The database of a feature's store. */
  recordsOf(name) {
    this.databases[name] ??= new Map();
    return this.recordStoreOver(this.databases[name]);
  }

  private recordStoreOver(records) {
    const call = async (work) => {
      if (this.trouble && this.trouble !== 'full') throw new DOMException('', 'UnknownError');
      return work();
    };
    const write = (key, record) => {
      if (record === undefined) return;
      if (this.trouble === 'full') throw new DOMException('', 'QuotaExceededError');
      records.set(key, record);
    };
    return {
      all: (prefix = '') =>
        call(() => [...records].flatMap(([key, record]) => (key.startsWith(prefix) ? [record] : []))),
      get: (key) => call(() => records.get(key)),
      put: (key, record) => call(() => write(key, record)),
      update: (key, change) => call(() => write(key, change(records.get(key)))),
      remove: (...keys) => call(() => keys.forEach((key) => records.delete(key))),
    };
  }

  /** `isAlive` turns false when the page has gone, and nothing that it had begun goes any further. */
  boardStoreFor(tab, isAlive) {
    const call = async (work, writes = false) => {
      await Promise.resolve();
      if (this.trouble === 'hung' || !isAlive()) return new Promise(() => {});
      if (this.trouble === 'blocked' || (this.hiccups > 0 && this.hiccups--))
        throw new DOMException('', 'UnknownError');
      if (this.trouble === 'full' && writes) throw new DOMException('', 'QuotaExceededError');
      return work();
    };
    const write = ({ id, ...summary }, bytes, remove) => {
      for (const old of [...remove, id]) this.records.delete(old);
      this.records.set(id, { summary: { ...summary, version: 2 }, bytes: bytes.slice() });
    };
    return {
      list: () => call(() => this.boards),
      find: (id) => call(() => this.boards.find((board) => board.id === id)),
      read: (id) => call(() => this.records.get(id)?.bytes.slice()),
      write: (summary, bytes, remove) => call(() => write(summary, bytes, remove), true),
      amend: (id, change) => call(() => void Object.assign(this.records.get(id)?.summary ?? {}, change)),
      remove: (id) => call(() => void this.records.delete(id)),
      markOpen: (id) => isAlive() && this.holds.set(tab, id),
      openElsewhere: async () => new Set([...this.holds].flatMap(([other, id]) => (other === tab ? [] : [id]))),
      persist: async () => this.grantsPersistence,
      disconnect() {},
    };
  }
}
