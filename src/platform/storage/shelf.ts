import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import * as v from 'valibot';
import type { BoardSummary, Shelf } from '../../editor/services.ts';

const VERSION = 1;
const RECENT_BOARDS = 20;
/** A database that another tab is blocking never answers, and must not hold up the first screen. */
const OPEN_TIMEOUT_MS = 4000;
const STORES = ['summaries', 'cells'];

const digits = v.pipe(v.string(), v.digits());
const Summary = v.object({
  version: v.literal(VERSION),
  name: v.string(),
  kept: v.boolean(),
  damaged: v.boolean(),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  stroke: v.pipe(v.number(), v.safeInteger()),
  generation: digits,
  population: digits,
  thumbnail: v.custom<Uint8Array>((value) => ArrayBuffer.isView(value)),
});

/** A summary that cannot be read still stands for a record, whose cells may be whole. */
function summaryFrom(id: string, stored: unknown): BoardSummary {
  if (v.is(Summary, stored)) return { ...stored, id };
  return {
    id,
    name: '',
    kept: false,
    damaged: true,
    savedAt: 0,
    stroke: 0,
    generation: '0',
    population: '0',
    thumbnail: new Uint8Array(0),
  };
}

function newestFirst(ids: IDBValidKey[], stored: unknown[]): BoardSummary[] {
  return ids
    .flatMap((id, i) => (typeof id === 'string' ? summaryFrom(id, stored[i]) : []))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Boards in IndexedDB. Summaries are apart from cells, so that a list of boards is cheap to read. */
export class IndexedShelf implements Shelf {
  private opening: Promise<IDBPDatabase> | null = null;

  constructor(private readonly name: string) {}

  list(): Promise<BoardSummary[]> {
    return this.transact('readonly', async (summaries) =>
      newestFirst(await summaries.getAllKeys(), await summaries.getAll()),
    );
  }

  async read(id: string): Promise<unknown> {
    return (await this.database()).get('cells', id);
  }

  write(
    { id: newId, ...summary }: BoardSummary,
    bytes: Uint8Array,
    over?: Pick<BoardSummary, 'id' | 'savedAt'>,
  ): Promise<string> {
    return this.transact('readwrite', async (summaries, cells) => {
      const boards = newestFirst(await summaries.getAllKeys(), await summaries.getAll());
      const replaced = boards.find((board) => board.id === over?.id && board.savedAt === over.savedAt);
      const id = replaced && !replaced.kept && !replaced.damaged ? replaced.id : newId;
      const pruned = boards
        .filter((board) => !board.kept && !board.damaged && board.id !== id)
        .slice(summary.kept ? RECENT_BOARDS : RECENT_BOARDS - 1);
      for (const old of pruned) await Promise.all([summaries.delete(old.id), cells.delete(old.id)]);
      await cells.put(bytes, id);
      await summaries.put({ ...summary, version: VERSION }, id);
      return id;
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

  close(): void {
    this.opening?.then((database) => database.close()).catch(() => {});
    this.opening = null;
  }

  private database(): Promise<IDBPDatabase> {
    return (this.opening ??= new Promise((resolve, reject) => {
      const opened = openDB(this.name, VERSION, {
        upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
        blocking: () => this.close(),
        terminated: () => (this.opening = null),
      });
      const timer = setTimeout(() => reject(new Error('The database did not open.')), OPEN_TIMEOUT_MS);
      opened.finally(() => clearTimeout(timer)).then(resolve, reject);
    }));
  }

  private async transact<T>(
    mode: 'readonly' | 'readwrite',
    work: (summaries: Store, cells: Store) => Promise<T>,
  ): Promise<T> {
    const transaction = (await this.database()).transaction(STORES, mode as 'readwrite');
    const [result] = await Promise.all([
      work(transaction.objectStore(STORES[0]), transaction.objectStore(STORES[1])),
      transaction.done,
    ]);
    return result;
  }
}

type Store = IDBPObjectStore<unknown, string[], string, 'readwrite'>;
