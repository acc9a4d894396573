import { Interrupted } from '../../rpc/client.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Opener } from '../changes/opener.ts';
import type { BoardStore } from '../services/board-store.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Autosave } from './autosave.ts';
import type { JournalCopy, Journal, JournalEntry, JournalStep } from './journal.ts';
import { withStoreTimeout } from './storage-failures.ts';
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
  /**
   * Replays the journal's steps after `through`, up to the first gap. Then shows `news`, adding whether steps were
   * lost.
   */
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

  /** Reopens the board from the journal's copy in memory. Resolves with false if there has been no board yet. */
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

  /**
   * Opens this tab's board from its journal. If there is none, `orNewest` opens the board that any tab saved last.
   * Failing that, `startFresh` makes a board.
   */
  async function restore(orNewest: boolean, startFresh: () => Promise<void>, lifetime: AbortSignal): Promise<void> {
    let storeAnswered = true;
    /** Reads from the board store, trying twice. Resolves with undefined if the store is absent or fails. */
    async function fromStore<T>(work: (boardStore: BoardStore) => Promise<T>): Promise<T | undefined> {
      const asking = boardStore && withStoreTimeout(boardStore, () => work(boardStore).catch(() => work(boardStore)));
      const answer = await asking?.catch((error: unknown) => {
        storeAnswered = false;
        autosave.fail(error);
        return undefined;
      });
      if (lifetime.aborted) throw new Interrupted();
      return answer;
    }

    /**
     * Opens one of the journal's copies. Resolves with the last step that it includes, or null if it cannot be opened.
     */
    async function openCopy(
      { id, bytes, through, source }: JournalCopy,
      { record }: JournalEntry,
    ): Promise<number | null> {
      if (!bytes) {
        const summary = id === null ? undefined : await fromStore((boards) => boards.find(id));
        return summary && (await stored?.open(summary, false)) ? (summary.stroke ?? through) : null;
      }
      const opening = open(bytes, { ...source, record }, false).then(() => through);
      return opening.catch((error: unknown) => (error instanceof Interrupted ? Promise.reject(error) : null));
    }

    /** Saves the board anew if another tab has deleted it, or taken its name away, while this tab was closed. */
    async function checkStillStored(id: string): Promise<void> {
      const found = await fromStore((boards) => boards.find(id));
      const isAsExpected = found?.kept || (found && !autosave.isNamed);
      if (!isAsExpected) autosave.setNamed(false);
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
      if (id === null || id !== entry.record) autosave.save();
      else messages.attempt(checkStillStored(id));
      return;
    }

    const hadBoard = (entry?.copies.length ?? 0) > 0;
    const wantsNewest = orNewest && (!entry || hadBoard) && storeAnswered;
    const newest = wantsNewest ? (await fromStore((boards) => boards.list()))?.at(0) : undefined;
    if (newest && !entry?.copies.some(({ id }) => id === newest.id) && (await stored?.open(newest, false))) {
      autosave.start('on');
      autosave.writeJournal();
      return;
    }
    await startFresh();
    autosave.start('unchanged');
    // If the board store did not answer, the journal is left as it is, so that the next reload can still find the tab's
    // board.
    if (storeAnswered) autosave.writeJournal();
    if (entry && !hadBoard) replay(entry.steps, 0);
  }

  return { resume, restore };
}
