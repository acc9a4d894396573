import * as v from 'valibot';
import type { BackupStore, MergeOutcome } from '../../../../editor/host/stores.ts';
import { countOf } from '../../../../editor/text/numbers.ts';
import { Base64Text, fromBase64, toBase64 } from '../../../../formats/stored/base64.ts';
import { PatternError } from '../../../../life/errors.ts';
import { damagedCollection } from './collection-store.ts';
import { beginCollection } from './collection-writer.ts';
import type { PatternCollection, Collections } from './collections.ts';
import { CollectionCard, CollectionHeader } from './stored-types.ts';

const BackedUpCollection = v.object({
  ...CollectionHeader.entries,
  batches: v.array(v.object({ cards: v.array(CollectionCard), packedTexts: Base64Text })),
});
type BackedUpCollection = v.InferOutput<typeof BackedUpCollection>;

/** Whether a collection here has all that one in a backup has. */
const covers = (here: PatternCollection, restored: BackedUpCollection) =>
  !here.whyUnstored &&
  !here.isDamaged &&
  (restored.fingerprint === undefined
    ? here.fileName === restored.fileName && here.batchCount >= restored.batchCount
    : here.fingerprint === restored.fingerprint);

export function collectionsBackup(collections: Collections): BackupStore<BackedUpCollection> {
  async function backedUp(collection: PatternCollection): Promise<BackedUpCollection> {
    const batches: BackedUpCollection['batches'] = [];
    for (const [batch, cards] of collection.batches.entries()) {
      if (cards.length === 0) continue;
      batches.push({ cards: [...cards], packedTexts: toBase64(await collections.packedTextsOf(collection.id, batch)) });
    }
    // A damaged collection goes without its fingerprint, so that its remains never replace a whole copy.
    const fingerprint = collection.isDamaged ? undefined : collection.fingerprint;
    return { ...v.parse(CollectionHeader, collection), fingerprint, batchCount: batches.length, batches };
  }

  /** Rejects if storage refuses the collection, and then keeps nothing of it. */
  async function restore(item: BackedUpCollection): Promise<void> {
    const { name, fileName, addedAt, fingerprint, problemCount, problems } = item;
    // With its address, the backup's copy of an offered collection would replace a newer one that is here.
    const url = collections.state.getState().all.some((here) => here.url === item.url) ? undefined : item.url;
    const writer = await beginCollection(collections, { id: collections.newId(), name, fileName, url, addedAt });
    for (const { cards, packedTexts } of item.batches)
      await writer.append({ cards, packedTexts: fromBase64(packedTexts) });
    const { id, whyUnstored } = await writer.finish({ fingerprint, problemCount, problems });
    if (!whyUnstored) return;
    await collections.remove(id);
    throw new PatternError(whyUnstored);
  }

  return {
    label: 'collections',
    count: (items) => countOf(items.length, 'collection'),
    parse: (item) => (v.is(BackedUpCollection, item) ? item : undefined),

    async read() {
      await collections.refresh();
      const { all } = collections.state.getState();
      let { error } = collections.state.getState();
      const items: BackedUpCollection[] = [];
      for (const collection of all) {
        try {
          items.push(await backedUp(collection));
          if (collection.isDamaged) error ??= damagedCollection();
        } catch (failure) {
          error ??= failure;
        }
      }
      return { items, error };
    },

    async merge(items): Promise<MergeOutcome<BackedUpCollection>> {
      await collections.refresh();
      const restored: BackedUpCollection[] = [];
      const refused: BackedUpCollection[] = [];
      let error: unknown;
      for (const item of items) {
        try {
          if (!collections.state.getState().all.some((here) => covers(here, item))) await restore(item);
          restored.push(item);
        } catch (failure) {
          refused.push(item);
          error ??= failure;
        }
      }
      return refused.length > 0 ? { restored, refused: { items: refused, error } } : { restored };
    },
  };
}
