// Adds a new collection batch by batch, to the page and to storage.
import { storageTrouble } from '../../../../editor/persistence/storage-failures.ts';
import { Interrupted } from '../../../../rpc/client.ts';
import { freeName } from '../free-name.ts';
import type { CollectionStore } from './collection-store.ts';
import type { PatternCollection, Collections } from './collections.ts';
import type { CollectionBatch, CollectionHeader } from './stored-types.ts';

const NOTHING_IS_STORED = 'This page stores nothing.';

export type CollectionStart = Pick<CollectionHeader, 'id' | 'name' | 'fileName' | 'url' | 'addedAt'>;
export type CollectionEnd = Pick<CollectionHeader, 'fingerprint' | 'problemCount' | 'problems'>;

/** Whether a collection is an earlier copy of another: the same patterns, the same address, or an attempt that was cut off. */
function isEarlierCopy(other: PatternCollection, added: PatternCollection): boolean {
  if (other.id === added.id || other.isAdding || added.fingerprint === undefined) return false;
  if (other.fingerprint === undefined) return other.fileName === added.fileName;
  return other.fingerprint === added.fingerprint || (added.url !== undefined && other.url === added.url);
}

/**
 * Begins a collection. If storage refuses any of it, all that was stored of it is removed again, to leave the space
 * for boards, and it stays in memory.
 */
export async function beginCollection(collections: Collections, start: CollectionStart) {
  const { id } = start;
  const header: CollectionHeader = { version: 1, ...start, batchCount: 0, problemCount: 0, problems: [] };
  const whyUnstored = collections.store ? undefined : NOTHING_IS_STORED;
  collections.add({ ...header, batches: [], packedTexts: [], isAdding: true, whyUnstored });

  /** Throws `Interrupted` if a person has removed the collection meanwhile. */
  function current(): PatternCollection {
    const collection = collections.find(id);
    if (!collection) throw new Interrupted();
    return collection;
  }

  /** `work` resolves with false if the collection has been removed, here or in another tab. */
  async function write(work: (store: CollectionStore) => Promise<unknown>): Promise<void> {
    const { store } = collections;
    const collection = current();
    if (!store || collection.whyUnstored) return;
    const outcome = await work(store).catch(async (error: unknown) => {
      collections.patch(id, { whyUnstored: storageTrouble(error) });
      await store.remove(collection).catch(() => {});
    });
    if (outcome === false) throw new Interrupted();
  }

  await write((store) => store.begin(header));
  return {
    async append({ cards, packedTexts }: CollectionBatch): Promise<void> {
      const before = current();
      collections.patch(id, {
        batchCount: before.batchCount + 1,
        batches: [...before.batches, cards],
        packedTexts: [...(before.packedTexts ?? []), packedTexts],
      });
      await write((store) => store.append(id, before.batchCount, { cards, packedTexts }));
    },

    /** Completes the collection. Once it is stored, it takes the place and the name of any earlier copy. */
    async finish(end: CollectionEnd): Promise<PatternCollection> {
      const { all } = collections.state.getState();
      const copies = all.filter((other) => isEarlierCopy(other, { ...current(), ...end }));
      const otherNames = all.filter((other) => other.id !== id && !copies.includes(other)).map(({ name }) => name);
      const name = copies.at(0)?.name ?? freeName(current().name, otherNames);
      await write((store) => store.changeHeader(id, { ...end, name }));
      const isStored = !current().whyUnstored;
      collections.patch(id, { ...end, name, isAdding: false, ...(isStored && { packedTexts: undefined }) });
      for (const copy of copies) if (isStored || copy.whyUnstored) await collections.remove(copy.id).catch(() => {});
      return current();
    },
  };
}

export type CollectionWriter = Awaited<ReturnType<typeof beginCollection>>;
