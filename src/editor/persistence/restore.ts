import { withStoreTimeout } from './storage-failures.ts';
import { Interrupted } from '../../rpc/client.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Opener } from '../changes/opener.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Autosave } from './autosave.ts';
import type { BoardCopy, Journal, JournalEntry, JournalStep } from './journal.ts';
import type { BoardStore } from '../services/board-store.ts';
import type { StoredBoards } from './stored-boards.ts';

interface RestoreDependencies extends SharedState {
  board: Pick<OpenBoard, 'edit'>;
  open: Opener;
  viewport: Pick<Viewport, 'viewpoint' | 'show'>;
  journal: Journal;
  autosave: Autosave;
  stored: Pick<StoredBoards, 'open'> | null;
  boardStore: BoardStore | null;
}

/** Brings a board back: after a reload, on a new visit, or when the worker has died. */
export function createRestorer({
  board,
  open,
  viewport,
  journal,
  autosave,
  stored,
  boardStore,
  messages,
}: RestoreDependencies) {
  /** Says `news`, and whether steps were lost, once it has done. */
  function replay(steps: readonly JournalStep[], through: number, news = ''): void {
    const later = steps.filter(({ number }) => number > through);
    const gap = later.findIndex(({ kind }) => kind === 'gap');
    for (const step of gap < 0 ? later : later.slice(0, gap))
      if (step.kind !== 'gap') messages.attempt(board.edit(step));
    const isWhole = gap < 0 || later.slice(gap).every(({ kind }) => kind === 'gap');
    const text = isWhole
      ? news
      : `${news} Your last changes had not been saved. This is the board as it was before them.`;
    if (text) messages.notify(text.trim());
  }

  /** From memory. False if there has been no board yet. */
  async function resume(news = ''): Promise<boolean> {
    const { latest, steps } = journal;
    const { viewpoint } = viewport;
    if (!latest) return false;
    await open(latest.bytes, { ...latest.source, record: latest.id, resumes: true }, false);
    viewport.show(viewpoint);
    autosave.start('on');
    replay(steps, latest.through, news);
    return true;
  }

  /** `orNewest` opens the board saved last if this tab has none. Failing that, `startFresh` makes one. */
  async function restore(orNewest: boolean, startFresh: () => Promise<void>, lifetime: AbortSignal): Promise<void> {
    let shelfAnswered = true;
    async function fromShelf<T>(work: (boardStore: BoardStore) => Promise<T>): Promise<T | undefined> {
      const asking = boardStore && withStoreTimeout(boardStore, () => work(boardStore).catch(() => work(boardStore)));
      const answer = await asking?.catch((error: unknown) => {
        shelfAnswered = false;
        autosave.fail(error);
        return undefined;
      });
      if (lifetime.aborted) throw new Interrupted();
      return answer;
    }

    /** Resolves with the last step that the copy includes, or null if it cannot be had. */
    async function openCopy(
      { id, bytes, through, source }: BoardCopy,
      { record }: JournalEntry,
    ): Promise<number | null> {
      if (!bytes) {
        const summary = id === null ? undefined : await fromShelf((boards) => boards.find(id));
        return summary && (await stored?.open(summary, false)) ? (summary.stroke ?? through) : null;
      }
      const opening = open(bytes, { ...source, record }, false).then(() => through);
      return opening.catch((error: unknown) => (error instanceof Interrupted ? Promise.reject(error) : null));
    }

    if (await resume()) return;
    if (lifetime.aborted) throw new Interrupted();
    const entry = journal.read();
    for (const copy of entry?.copies ?? []) {
      const through = entry && (await openCopy(copy, entry));
      if (!entry || through === null) continue;
      if (entry.viewpoint) viewport.show(entry.viewpoint);
      autosave.start('on');
      replay(entry.steps, through);
      const { id } = copy;
      if (id === null || id !== entry.record) return autosave.save();
      // The board may have been deleted, or lost its name, while this tab slept.
      return messages.attempt(
        fromShelf((boards) => boards.find(id)).then((found) =>
          found?.kept || (found && !autosave.isNamed) ? undefined : autosave.setNamed(false),
        ),
      );
    }

    const hadBoard = (entry?.copies.length ?? 0) > 0;
    const [newest] =
      (orNewest && (!entry || hadBoard) && shelfAnswered && (await fromShelf((boards) => boards.list()))) || [];
    if (newest && !entry?.copies.some(({ id }) => id === newest.id) && (await stored?.open(newest, false))) {
      autosave.start('on');
      return autosave.writeJournal();
    }
    await startFresh();
    autosave.start('unchanged');
    // A board that the shelf was too slow to give is still this tab's, until another is drawn.
    if (shelfAnswered) autosave.writeJournal();
    if (entry && !hadBoard) replay(entry.steps, 0);
  }

  return { resume, restore };
}
