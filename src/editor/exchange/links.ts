import { decodeLink, encodeLink, isLink } from '../../formats/stored/link.ts';
import type { Basics } from '../basics.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Opener } from '../board/opener.ts';
import type { Autosave } from '../persistence/autosave.ts';
import type { Journal } from '../persistence/journal.ts';
import type { StoredBoards } from '../persistence/stored-boards.ts';
import type { Address } from '../services.ts';
import type { Viewport } from '../view/viewport.ts';

/** Deflating more than this could not fit a link, unless it were nearly all the same. */
const MOST_BYTES_WORTH_TRYING = 4 * 2 ** 20;

interface Needs extends Basics {
  board: Pick<OpenBoard, 'ask'>;
  open: Opener;
  viewport: Pick<Viewport, 'viewpoint'>;
  journal: Pick<Journal, 'place' | 'places'>;
  autosave: Pick<Autosave, 'record' | 'flush' | 'writeJournal'>;
  stored: Pick<StoredBoards, 'list' | 'open'> | null;
  startFresh: () => Promise<void>;
}

export function createLinks(
  address: Address,
  { board, open, viewport, journal, autosave, stored, startFresh, ui, messages }: Needs,
) {
  let following: Promise<unknown> = Promise.resolve();

  async function openLink(): Promise<void> {
    await open(await decodeLink(address.fragment()), { origin: 'opened', ownSize: true }, true);
    messages.toast('Opened a shared board');
    // Once the board is stored, a reload should bring back the work done on it, and not the link again.
    if (await autosave.flush()) address.clearFragment();
  }

  /** Null stands for the welcome. If a board has been deleted since, the open one stays. */
  async function returnTo(record: string | null): Promise<void> {
    const summary = (await stored?.list())?.find(({ id }) => id === record);
    if (summary) await stored?.open(summary, true);
    else if (record === null) await startFresh().then(() => ui.patch({ toast: null }));
  }

  async function follow(): Promise<void> {
    const place = address.place();
    const hasMoved = journal.place !== place;
    // The place that is being left must know its board first.
    const isSafe = !hasMoved || journal.place === null || (await autosave.flush());
    if (journal.place !== null) autosave.writeJournal();
    const record = journal.places.get(place);
    journal.place = place;
    if (isLink(address.fragment())) await openLink();
    else if (hasMoved && record !== undefined && record !== autosave.record && (record !== null || isSafe))
      await returnTo(record);
  }

  return {
    /** Shows what the address asks for: a link's board, or the one that this entry of the history showed last. */
    follow: (): Promise<unknown> => (following = following.then(follow).catch(messages.report)),

    async share(): Promise<void> {
      const bytes = await board.ask('read', { viewpoint: viewport.viewpoint });
      const fragment = bytes.length > MOST_BYTES_WORTH_TRYING ? null : await encodeLink(bytes);
      ui.patch({ dialog: { kind: 'share', link: fragment && address.linkTo(fragment) } });
    },
  };
}
