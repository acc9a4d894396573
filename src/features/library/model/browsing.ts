// Where a person is in the Library. It outlasts the dialog, so that they come back to the same place.
import { createStore } from 'zustand/vanilla';
import type { UiStore } from '../../../editor/state/ui-state.ts';
import type { Collections } from './collections/collections.ts';
import type { LibraryContents } from './contents.ts';
import { CATEGORIES } from './entries.ts';
import { isInFolder, type LibraryItem } from './items.ts';
import type { SearchOutcome } from './search/search-index.ts';

export type LibraryTab =
  /** A category of built-in patterns, or the own stamps. */
  | { readonly kind: 'category'; readonly name: string }
  | { readonly kind: 'collection'; readonly id: string; readonly folder: string }
  /** A collection that the host offers, and that has not been fetched. */
  | { readonly kind: 'offered'; readonly url: string }
  | { readonly kind: 'add' }
  /** The answer to "What is this?". */
  | { readonly kind: 'answer'; readonly sentence: string; readonly itemIds: readonly string[] };

/** The card that was watched last, and how far below the top of the list's window it was. */
export interface WatchedCard {
  readonly itemId: string;
  readonly topPx: number;
}

export interface BrowsingState {
  readonly tab: LibraryTab;
  /** While there is a search, its results take the place of the tab's cards. */
  readonly search: string;
  readonly watched: WatchedCard | null;
}

export const FIRST_TAB: LibraryTab = { kind: 'category', name: CATEGORIES[0] };

export function createBrowsing(ui: UiStore, contents: LibraryContents, collections: Collections) {
  const state = createStore<BrowsingState>(() => ({ tab: FIRST_TAB, search: '', watched: null }));
  /** Whether the dialog is closing for Watch. Closed in any other way, it forgets its search. */
  let keepsPlace = false;

  ui.subscribe(({ dialog }, before) => {
    const isOpen = dialog?.kind === 'library';
    if (isOpen === (before.dialog?.kind === 'library')) return;
    if (isOpen) {
      keepsPlace = false;
      contents.readStamps();
      void collections.refresh();
    } else if (!keepsPlace) {
      const { tab } = state.getState();
      const isPassing = tab.kind === 'answer' || tab.kind === 'add';
      state.setState({ tab: isPassing ? FIRST_TAB : tab, search: '', watched: null });
    }
  });

  function itemsOnTab(tab: LibraryTab): readonly LibraryItem[] {
    const all = contents.items.getState();
    if (tab.kind === 'category') return all.filter(({ from, sort }) => from !== 'collection' && sort === tab.name);
    if (tab.kind === 'answer') return tab.itemIds.flatMap((wanted) => all.find(({ id }) => id === wanted) ?? []);
    const collection = tab.kind === 'collection' && collections.find(tab.id);
    return collection ? contents.itemsOf(collection).filter((item) => isInFolder(item, tab.folder)) : [];
  }

  function show(change: Partial<BrowsingState>): void {
    state.setState({ search: '', watched: null, ...change });
    if (ui.getState().dialog?.kind !== 'library') ui.patch({ dialog: { kind: 'library' } });
  }

  return {
    state,
    showTab: (tab: LibraryTab) => show({ tab }),
    showSearch: (search: string) => show({ search }),

    /** The cards that the dialog shows. */
    listFor: ({ tab, search }: Pick<BrowsingState, 'tab' | 'search'>): SearchOutcome =>
      search.trim() ? contents.search(search) : { items: itemsOnTab(tab), isApproximate: false },

    /** Has the dialog come back to this card the next time that it opens. */
    keepPlaceAt(watched: WatchedCard): void {
      keepsPlace = true;
      state.setState({ watched });
    },
  };
}

export type Browsing = ReturnType<typeof createBrowsing>;
