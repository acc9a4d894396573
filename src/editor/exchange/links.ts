import { noteOf } from '../../formats/script/notes.ts';
import { decodeLink, LINK_PREFIX } from '../../formats/stored/link.ts';
import type { Opener } from '../changes/opener.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { Autosave } from '../persistence/autosave.ts';
import type { Journal } from '../persistence/journal.ts';
import type { StoredBoards } from '../persistence/stored-boards.ts';
import type { Address } from '../services/services.ts';
import { Emitter } from '../state/emitter.ts';
import type { SharedState } from '../state/shared-state.ts';

interface LinksDependencies extends SharedState {
  open: Opener;
  journal: Pick<Journal, 'place' | 'places'>;
  autosave: Pick<Autosave, 'record' | 'flush' | 'writeJournal'>;
  stored: Pick<StoredBoards, 'list' | 'open'> | null;
  features: Pick<FeatureHost, 'ownerOfPage'>;
  startFresh: () => Promise<void>;
}

/**
 * Keeps the editor in step with the page's address: shared links, features' pages, and Back and Forward. A "place" is
 * the id of an entry in the browser's history.
 */
export function createLinks(
  address: Address,
  { open, journal, autosave, stored, startFresh, features, ui, messages, screenHooks }: LinksDependencies,
) {
  const pageInAddress = () => (features.ownerOfPage(address.fragment()) ? address.fragment() : null);
  ui.subscribe(({ page }, before) => {
    if (page !== before.page && page !== pageInAddress()) address.go(page ?? '');
  });
  const events = new Emitter<{ followed: [] }>();
  let following: Promise<unknown> = Promise.resolve();
  /** The link that was opened last. It stays in the address while its board cannot be stored. */
  let openedLink = '';

  async function openLink(): Promise<void> {
    const fragment = address.fragment();
    await open(await decodeLink(fragment), { origin: 'opened', ownSize: true }, true);
    openedLink = fragment;
    const notes = noteOf(ui.getState().info.comments)
      ? { label: 'Notes', run: () => screenHooks.showNotes() }
      : undefined;
    messages.toast('Opened a shared board', notes);
    // Once the board is stored, a reload should bring back the work done on it, and not the link again.
    const isStored = stored !== null && (await autosave.flush());
    if (!isStored || address.fragment() !== fragment) return;
    openedLink = '';
    address.clearFragment();
  }

  /**
   * Opens the stored board `record`, or the welcome pattern for null. If the board has been deleted, the open one
   * stays.
   */
  async function returnTo(record: string | null): Promise<void> {
    const summary = (await stored?.list())?.find(({ id }) => id === record);
    if (summary) await stored?.open(summary, true);
    else if (record === null) await startFresh().then(() => ui.patch({ toast: null }));
  }

  async function follow(): Promise<void> {
    const wasOnPage = ui.getState().page !== null;
    ui.patch({ page: pageInAddress() });
    const place = address.place();
    const hasMoved = journal.place !== place;
    // The open board is stored first, so that the history entry that is being left can lead back to it.
    const isSafe = !hasMoved || journal.place === null || (await autosave.flush());
    if (journal.place !== null) autosave.writeJournal();
    const record = journal.places.get(place);
    journal.place = place;
    // Coming back from a feature's page to a link that is open already must not open it over the work done since.
    const isOpenAlready = address.fragment() === openedLink && (wasOnPage || !hasMoved);
    if (address.fragment().startsWith(LINK_PREFIX) && !isOpenAlready) await openLink();
    else if (hasMoved && record !== undefined && record !== autosave.record && (record !== null || isSafe))
      await returnTo(record);
    events.emit('followed');
  }

  return {
    on: events.on,

    /**
     * Shows what the address asks for: a feature's page, a link's board, or the board that this history entry showed
     * last. Calls run one after another.
     */
    follow(this: void): Promise<unknown> {
      following = following.then(follow).catch(messages.report);
      return following;
    },
  };
}
