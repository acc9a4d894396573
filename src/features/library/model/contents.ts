// All that is in the Library, kept in step with the collections and the own stamps, with its search.
import { createStore } from 'zustand/vanilla';
import type { PatternCollection, Collections } from './collections/collections.ts';
import { builtInItems, createItemLister, stampItem, type CollectedItem, type LibraryItem } from './items.ts';
import { ownStampsOf, type OwnStampsDependencies } from './own-stamps.ts';
import { createSearchIndex } from './search/search-index.ts';

export function createContents(dependencies: OwnStampsDependencies, collections: Collections) {
  const ownStamps = ownStampsOf(dependencies);
  const builtIn = builtInItems();
  const index = createSearchIndex();
  const listItemsOf = createItemLister();
  const itemsByBatches = new WeakMap<PatternCollection['batches'], CollectedItem[]>();
  let stampItems: LibraryItem[] = [];
  /** Own stamps first, then the built-in patterns, then each collection. */
  const items = createStore<readonly LibraryItem[]>(() => []);

  function itemsOf(collection: PatternCollection): CollectedItem[] {
    const listed = itemsByBatches.get(collection.batches) ?? listItemsOf(collection);
    itemsByBatches.set(collection.batches, listed);
    return listed;
  }

  function update(): void {
    const all = [...stampItems, ...builtIn, ...collections.state.getState().all.flatMap(itemsOf)];
    index.update(all);
    items.setState(all, true);
  }

  /** Own stamps are read afresh when they are about to be shown, since another tab or a backup may have added some. */
  function readStamps(): void {
    const byName = new Map(ownStamps.list().map((stamp) => [stamp.name, stamp]));
    stampItems = Array.from(byName.values(), stampItem);
    update();
  }

  collections.state.subscribe(update);
  readStamps();
  return {
    items,
    itemsOf,
    readStamps,
    search: (text: string) => index.search(text),
    removeStamp(name: string): void {
      ownStamps.remove(name);
      readStamps();
    },
  };
}

export type LibraryContents = ReturnType<typeof createContents>;
