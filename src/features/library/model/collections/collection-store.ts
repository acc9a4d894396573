// Reads and writes collections. Each is a header, and for each batch one record of cards and one of texts. The cards
// are apart from the texts, so that listing a collection loads no pattern.
import * as v from 'valibot';
import type { RecordStore } from '../../../../editor/services/services.ts';
import { withTimeout } from '../../../../editor/services/timeout.ts';
import { PatternError } from '../../../../life/errors.ts';
import { CollectionCard, CollectionHeader, type CollectionBatch } from './stored-types.ts';

const HEADER_PREFIX = 'header ';
const headerKey = (id: string) => `${HEADER_PREFIX}${id}`;
const cardsKey = (id: string, batch: number) => `cards ${id} ${batch}`;
const textsKey = (id: string, batch: number) => `texts ${id} ${batch}`;

const StoredCards = v.array(CollectionCard);

export const damagedCollection = (): PatternError =>
  new PatternError('This collection is damaged, or has been removed in another tab.');

export function createCollectionStore(records: RecordStore) {
  /** Changes a header, unless the collection has been removed. Resolves with whether it was there. */
  async function changeHeader(id: string, change: Partial<CollectionHeader>): Promise<boolean> {
    let isThere = false;
    await withTimeout(
      records.update(headerKey(id), (stored) => {
        isThere = v.is(CollectionHeader, stored);
        return v.is(CollectionHeader, stored) ? { ...stored, ...change } : undefined;
      }),
    );
    return isThere;
  }

  /** Also removes the batch after the last, which may have been written just before a tab was closed. */
  async function remove({ id, batchCount }: Pick<CollectionHeader, 'id' | 'batchCount'>): Promise<void> {
    const batches = Array.from({ length: batchCount + 1 }, (_, batch) => [cardsKey(id, batch), textsKey(id, batch)]);
    await withTimeout(records.remove(headerKey(id), ...batches.flat()));
  }

  return {
    changeHeader,
    remove,

    /** Oldest first. A header that cannot be read may be a later release's, and is left alone. */
    async headers(): Promise<CollectionHeader[]> {
      const stored = (await withTimeout(records.all(HEADER_PREFIX))) ?? [];
      return stored.filter((record) => v.is(CollectionHeader, record)).sort((a, b) => a.addedAt - b.addedAt);
    },

    async cards(id: string, batch: number): Promise<CollectionCard[]> {
      const stored = await withTimeout(records.get(cardsKey(id, batch)));
      if (!v.is(StoredCards, stored)) throw damagedCollection();
      return stored;
    },

    async packedTexts(id: string, batch: number): Promise<Uint8Array> {
      const stored = await withTimeout(records.get(textsKey(id, batch)));
      if (!(stored instanceof Uint8Array)) throw damagedCollection();
      return stored;
    },

    begin: (header: CollectionHeader) => withTimeout(records.put(headerKey(header.id), header)),

    /**
     * The header counts a batch only once both of its records are written, so a collection is sound wherever this is
     * cut off. Resolves with false if the collection has been removed meanwhile.
     */
    async append(id: string, batch: number, { cards, packedTexts }: CollectionBatch): Promise<boolean> {
      await withTimeout(records.put(textsKey(id, batch), packedTexts));
      await withTimeout(records.put(cardsKey(id, batch), cards));
      const isThere = await changeHeader(id, { batchCount: batch + 1 });
      if (!isThere) await remove({ id, batchCount: batch });
      return isThere;
    },

    /** Does nothing if the collection has been removed. */
    replaceCards: (id: string, batch: number, cards: readonly CollectionCard[]) =>
      withTimeout(records.update(cardsKey(id, batch), (stored) => (stored === undefined ? undefined : cards))),
  };
}

export type CollectionStore = ReturnType<typeof createCollectionStore>;
