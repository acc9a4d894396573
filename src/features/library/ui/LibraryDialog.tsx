import { useMemo, useRef, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { useClientLayoutEffect, useEditor, useUi } from '../../../ui/context.ts';
import { hasTouchScreen } from '../../../ui/device.ts';
import { Modal } from '../../../ui/dialogs/Modal.tsx';
import { Progress } from '../../../ui/parts/Progress.tsx';
import { FIRST_TAB, type LibraryTab } from '../model/browsing.ts';
import { OWN_STAMPS, type LibraryItem } from '../model/items.ts';
import type { Library } from '../model/library.ts';
import { CardList } from './CardList.tsx';
import { LibraryCard, type CardHandlers } from './LibraryCard.tsx';
import { LibraryTabs } from './LibraryTabs.tsx';
import { ListHeading } from './ListHeading.tsx';

/** A tab goes with its collection, or with the last of the own stamps. */
function existingTab(tab: LibraryTab, { collections }: Library, items: readonly LibraryItem[]): LibraryTab {
  if (tab.kind === 'collection') return collections.find(tab.id) ? tab : FIRST_TAB;
  return tab.kind === 'category' && tab.name === OWN_STAMPS && items.at(0)?.from !== 'stamps' ? FIRST_TAB : tab;
}

/** How far a card is below the top of the list's window. */
function topPxOf(card: HTMLElement | null): number {
  const scroller = card?.closest('.lc-gallery');
  return card && scroller ? card.getBoundingClientRect().top - scroller.getBoundingClientRect().top : 0;
}

export function LibraryDialog({ library }: { library: Library }) {
  const { perform } = useEditor();
  const { browsing, contents, collections, actions } = library;
  const { tab: chosenTab, search, watched } = useStore(browsing.state);
  const allItems = useStore(contents.items);
  const task = useUi((state) => state.task);
  const tab = existingTab(chosenTab, library, allItems);
  const isSearching = search.trim() !== '';
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the list is made from the items, through the search's index
  const list = useMemo(() => browsing.listFor({ tab, search }), [browsing, tab, search, allItems]);

  // The handlers read the list from a ref, so that a card need not be rendered again when the list changes.
  const shownItems = useRef(list.items);
  useClientLayoutEffect(() => {
    shownItems.current = list.items;
  }, [list]);
  const handlers = useMemo(
    (): CardHandlers => ({
      watch: (item, card) => perform(() => actions.watch(item, shownItems.current, topPxOf(card))),
      stamp: (item) => perform(() => actions.stamp(item)),
      removeStamp: (name) => contents.removeStamp(name),
    }),
    [perform, actions, contents],
  );

  function stampFirstOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !isSearching || list.items.length === 0) return;
    event.preventDefault();
    // On a touch screen, people press Enter to put the keyboard away, so it arms nothing there.
    if (hasTouchScreen() && event.target instanceof HTMLElement) event.target.blur();
    else handlers.stamp(list.items[0]);
  }

  // A card is keyed by its column, so that each letter of a search refills the cards, and makes no new canvases.
  function renderCard(item: LibraryItem, column: number) {
    const showsOrigin = item.from === 'collection' && (isSearching || tab.kind !== 'collection');
    const origin = showsOrigin ? collections.find(item.address.collectionId)?.name : undefined;
    return (
      <LibraryCard
        key={column}
        item={item}
        origin={origin}
        isCurrent={item.id === watched?.itemId}
        handlers={handlers}
      />
    );
  }

  const searchField = (
    <input
      className="lc-input"
      type="search"
      aria-label="Search"
      placeholder="Search: gun, period 3, c/4…"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      value={search}
      data-initial="unless-touch"
      onChange={(event) => browsing.showSearch(event.target.value)}
      onKeyDown={stampFirstOnEnter}
    />
  );
  const shownTab = isSearching ? null : tab;
  return (
    <Modal title="Library" size="gallery" extra={searchField}>
      <LibraryTabs library={library} current={shownTab} />
      <CardList
        view={isSearching ? search : JSON.stringify(tab)}
        items={list.items}
        hasLargeCards={shownTab?.kind === 'category' && shownTab.name === 'Showpieces'}
        mayShowWhole={!isSearching}
        watched={watched}
        renderCard={renderCard}
      >
        <ListHeading library={library} tab={shownTab} list={list} />
      </CardList>
      {task && (
        <div className="lc-library-progress">
          <Progress task={task} />
        </div>
      )}
    </Modal>
  );
}
