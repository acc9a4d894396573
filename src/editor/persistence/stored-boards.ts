import { messageOf, PatternError } from '../../life/errors.ts';
import { Interrupted } from '../../rpc/client.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Opener } from '../changes/opener.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { Playback } from '../playback/playback.ts';
import type { BoardSummary, BoardStore } from '../services/board-store.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Autosave } from './autosave.ts';
import { isBlank } from './save-and-prune.ts';
import { withStoreTimeout, storageTrouble } from './storage-failures.ts';

/** The timeout for reading a board allows for this size, since the real size is not known until it has been read. */
const BYTES_TO_WAIT_FOR = 32 * 2 ** 20;

/** A drawing that was left longer ago than this is not offered unasked. */
const RECENT_MS = 3_600_000;

const CHANGED_ELSEWHERE = 'Another tab has changed or deleted that board. These are the boards as they are now.';

export interface ListedBoard extends BoardSummary {
  readonly openIn: 'this tab' | 'another tab' | null;
}

const isWorthListing = (board: ListedBoard): boolean => !isBlank(board) || board.kept || board.openIn !== null;

interface StoredBoardsDependencies extends SharedState {
  board: Pick<OpenBoard, 'rename'>;
  open: Opener;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  autosave: Pick<Autosave, 'record' | 'flush' | 'isNamed' | 'setNamed'>;
  features: Pick<FeatureHost, 'loadProvided'>;
  date: () => number;
}

/** What a person can do with stored boards: list, open, name, rename and delete them. */
export function createStoredBoards(
  boardStore: BoardStore,
  { board, open, playback, autosave, features, ui, live, messages, date }: StoredBoardsDependencies,
) {
  const withStore = <T>(work: () => Promise<T>, bytes?: number) =>
    withStoreTimeout(boardStore, work, bytes).catch((error: unknown) =>
      Promise.reject(new Error(storageTrouble(error))),
    );
  function whereOpen(id: string, openIds: Set<string>): ListedBoard['openIn'] {
    if (id === autosave.record) return 'this tab';
    return openIds.has(id) ? 'another tab' : null;
  }

  const stored = {
    persist: () => boardStore.persist(),

    async list(): Promise<ListedBoard[]> {
      await autosave.flush();
      const [boards, openIds] = await withStore(() => Promise.all([boardStore.list(), boardStore.openElsewhere()]));
      return boards.map((summary) => ({ ...summary, openIn: whereOpen(summary.id, openIds) })).filter(isWorthListing);
    },

    /**
     * Opens a stored board. If that fails, the person is told and the result is false. A damaged board is marked, and
     * kept.
     */
    async open({ id, name, origin, kept, damaged }: BoardSummary, undoable: boolean): Promise<boolean> {
      const amend = (change: Partial<BoardSummary>) =>
        void withStore(() => boardStore.amend(id, change)).catch(() => {});
      try {
        const bytes = await withStore(() => boardStore.read(id), BYTES_TO_WAIT_FOR);
        // A board's id is its fingerprint, so a change in another tab stores it under another id.
        if (bytes === undefined && !(await withStore(() => boardStore.find(id)))) {
          const showStoredBoards = undoable ? await features.loadProvided('showStoredBoards') : undefined;
          showStoredBoards?.(CHANGED_ELSEWHERE);
          return false;
        }
        // The name comes from the summary, since renaming changes only that. `ownSize` is forced, since version 1 let a
        // named board follow the window's size.
        await open(bytes, { origin, record: id, ...(kept && { name, ownSize: true, isNamed: true }) }, undoable);
        if (damaged || undoable) amend({ damaged: false, savedAt: date() });
        return true;
      } catch (error) {
        if (error instanceof Interrupted) throw error;
        messages.notify(`${messageOf(error)} The board has been left as it is, under Boards.`);
        if (error instanceof PatternError && !damaged) amend({ damaged: true });
        return false;
      }
    },

    /**
     * Offers the last drawing if the open board is one that was only opened or previewed, since after a reload Undo no
     * longer leads back to the drawing.
     */
    async offerLastDrawing(): Promise<void> {
      const boards = await withStore(() => boardStore.list()).catch(() => []);
      const isOnlyOpened = boards.some(
        ({ id, origin, kept }) => id === autosave.record && origin === 'opened' && !kept,
      );
      const drawing = boards.find(({ origin, savedAt }) => origin === 'drawn' && savedAt > date() - RECENT_MS);
      if (!isOnlyOpened || !drawing || ui.getState().toast) return;
      const run = () => messages.attempt(stored.open(drawing, true));
      messages.toast('Your last drawing is under Boards', { label: 'Open it', run });
    },

    /** Names the open board, and stores it as it is now for good. If it is already stored so, it is only renamed. */
    async keep(name: string): Promise<void> {
      playback.pauseIfPlaying();
      await autosave.flush();
      const { record, isNamed } = autosave;
      const named = isNamed && record !== null ? await withStore(() => boardStore.find(record)) : undefined;
      if (named?.kept && named.generation === String(live.getState().generation)) return stored.rename(named.id, name);
      const renamed = board.rename(name);
      autosave.setNamed(false);
      await renamed;
      const id = (await autosave.flush()) ? autosave.record : null;
      if (id === null) throw new Error("This browser's storage is full or blocked. Save a file to keep your work.");
      await withStore(() => boardStore.amend(id, { kept: true, name }));
      if (autosave.record === id) autosave.setNamed(true);
    },

    async rename(id: string, name: string): Promise<void> {
      await autosave.flush();
      await withStore(() => boardStore.amend(id, { name }));
      if (id === autosave.record && autosave.isNamed) await board.rename(name);
    },

    /** Deletes a board. One that is open in any tab must stay stored, so it only stops being kept. */
    async remove(id: string): Promise<void> {
      await withStore(async () =>
        whereOpen(id, await boardStore.openElsewhere()) ? boardStore.amend(id, { kept: false }) : boardStore.remove(id),
      );
      if (id === autosave.record) autosave.setNamed(false);
    },
  };
  return stored;
}

export type StoredBoards = ReturnType<typeof createStoredBoards>;
