// The collections that this page knows: those in storage, and those that it holds only in memory.
import { createStore } from 'zustand/vanilla';
import type { RecordStore, Services } from '../../../../editor/services/services.ts';
import { freeName } from '../free-name.ts';
import { createCollectionStore, damagedCollection } from './collection-store.ts';
import { unpackTexts, type CollectionCard, type CollectionHeader, type PatternText } from './stored-types.ts';

export interface PatternCollection extends CollectionHeader {
  /** The cards of each batch that has been loaded. A batch that is damaged has none. */
  readonly batches: readonly (readonly CollectionCard[])[];
  readonly isDamaged?: boolean;
  /** Whether this page is still reading its files. */
  readonly isAdding?: boolean;
  /** The texts of each batch, while the collection is being added, and for good if it could not be stored. */
  readonly packedTexts?: readonly Uint8Array[];
  /** A sentence that says why the collection is only in memory. */
  readonly whyUnstored?: string;
}

/** Where a card is. */
export interface CardAddress {
  readonly collectionId: string;
  readonly batch: number;
  readonly index: number;
}

export interface CollectionsState {
  readonly all: readonly PatternCollection[];
  /** Why the stored collections could not be read. */
  readonly error?: unknown;
}

export const cardCountOf = ({ batches }: PatternCollection): number =>
  batches.reduce((sum, { length }) => sum + length, 0);

/** Whether some of a collection is missing for good, or is being added in another tab. */
export const isIncomplete = ({ fingerprint, isAdding, isDamaged }: PatternCollection): boolean =>
  isDamaged === true || (fingerprint === undefined && !isAdding);

/** `records` is null in an instance that stores nothing. */
export function createCollections(records: RecordStore | null, { date, random }: Pick<Services, 'date' | 'random'>) {
  const store = records && createCollectionStore(records);
  const state = createStore<CollectionsState>(() => ({ all: [] }));
  const find = (id: string) => state.getState().all.find((collection) => collection.id === id);
  const add = (collection: PatternCollection) => state.setState(({ all }) => ({ all: [...all, collection] }));
  const forget = (id: string) => state.setState(({ all }) => ({ all: all.filter((each) => each.id !== id) }));
  const patch = (id: string, change: Partial<PatternCollection>) =>
    state.setState(({ all }) => ({ all: all.map((each) => (each.id === id ? { ...each, ...change } : each)) }));
  const storeOf = (id: string) => (find(id)?.whyUnstored ? null : store);

  /** Loads the batches that this page lacks, one at a time, so that the page stays responsive. */
  async function loadBatches({ id, batchCount }: CollectionHeader): Promise<void> {
    for (let batch = find(id)?.batches.length ?? batchCount; batch < batchCount; batch++) {
      const cards = await store?.cards(id, batch).catch((error: unknown) => {
        if (error instanceof DOMException) throw error;
        patch(id, { isDamaged: true });
      });
      patch(id, { batches: [...(find(id)?.batches ?? []), cards ?? []] });
    }
  }

  async function loadChanges(): Promise<void> {
    const storedBefore = state.getState().all.filter(({ packedTexts }) => !packedTexts);
    const headers = (await store?.headers()) ?? [];
    for (const { id } of storedBefore) if (!headers.some((header) => header.id === id)) forget(id);
    for (const header of headers) {
      if (storedBefore.some(({ id }) => id === header.id)) patch(header.id, header);
      else if (!find(header.id)) add({ ...header, batches: [] });
    }
    for (const header of headers) if (!find(header.id)?.packedTexts) await loadBatches(header);
  }

  /** Loading and removing take turns, or a load that began earlier could bring back what has just been removed. */
  let lastTurn: Promise<unknown> = Promise.resolve();
  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = lastTurn.then(work);
    lastTurn = done.catch(() => {});
    return done;
  }

  async function packedTextsOf(id: string, batch: number): Promise<Uint8Array> {
    const packed = find(id)?.packedTexts?.[batch] ?? (await store?.packedTexts(id, batch));
    if (!packed) throw damagedCollection();
    return packed;
  }

  /** A host may fix the clock and the random numbers, so an id that is taken is made longer. */
  function newId(): string {
    let id = `${date().toString(36)}${Math.floor(random() * 2 ** 32).toString(36)}`;
    while (find(id)) id += '0';
    return id;
  }

  return {
    state,
    store,
    find,
    add,
    patch,
    packedTextsOf,
    newId,

    /** Catches up with storage, which another tab may have changed. It never rejects. */
    refresh: (): Promise<void> =>
      inTurn(loadChanges).then(
        () => state.setState({ error: undefined }),
        (error: unknown) => state.setState({ error }),
      ),

    /** Resolves once any loading that is under way has ended. */
    whenLoaded: (): Promise<unknown> => lastTurn,

    async textOf({ collectionId, batch, index }: CardAddress): Promise<PatternText> {
      const packed = await packedTextsOf(collectionId, batch);
      const texts = await unpackTexts(packed).catch((): PatternText[] => []);
      if (index >= texts.length) throw damagedCollection();
      return texts[index];
    },

    /** Takes measured cards. If storage refuses them, they are measured again at the next visit. */
    async replaceCards(id: string, batch: number, cards: readonly CollectionCard[]): Promise<void> {
      const collection = find(id);
      if (!collection) return;
      patch(id, { batches: collection.batches.with(batch, cards) });
      await storeOf(id)
        ?.replaceCards(id, batch, cards)
        .catch(() => {});
    },

    rename: (id: string, wanted: string) =>
      inTurn(async () => {
        const otherNames = state.getState().all.flatMap((other) => (other.id === id ? [] : other.name));
        const name = freeName(wanted, otherNames);
        await storeOf(id)?.changeHeader(id, { name });
        patch(id, { name });
      }),

    remove: (id: string) =>
      inTurn(async () => {
        const collection = find(id);
        if (collection) await storeOf(id)?.remove(collection);
        forget(id);
      }),
  };
}

export type Collections = ReturnType<typeof createCollections>;
