// Reads the stored boards for a backup, and merges a backup's boards into those of this browser.
import type { BackupPart } from '../../../editor/host/stores.ts';
import type { Autosave } from '../../../editor/persistence/autosave.ts';
import { withStoreTimeout } from '../../../editor/persistence/storage-failures.ts';
import type { BoardStore } from '../../../editor/services/board-store.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { BackedUpBoard } from '../../../formats/stored/backup.ts';
import { hashOf } from '../../../life/hash.ts';
import { ORIGINS } from '../../../simulation/protocol.ts';

/**
 * The size that a read's timeout allows for. A larger board takes longer, and its size is unknown until it has been
 * read.
 */
const LARGE_BOARD_BYTES = 32 * 2 ** 20;
/** The form of an id that is a hash of the board's content. */
const FINGERPRINT = /^[0-9a-f]{16}$/;

/** Clear leaves a blank board behind, which Boards does not list. */
const isBlank = ({ summary }: BackedUpBoard) =>
  summary.origin === 'scratch' && summary.population === '0' && summary.generation === '0' && !summary.kept;

const isTimeout = (error: unknown) => error instanceof Error && error.name === 'TimeoutError';

/**
 * The id under which to restore a board. A fingerprint always means the same board. A random id, from version 1, may be
 * in use here for other cells, and then gets a suffix.
 */
async function idFor(boardStore: BoardStore, id: string, bytes: Uint8Array): Promise<string> {
  const existing = FINGERPRINT.test(id) ? undefined : await boardStore.read(id);
  const isTaken = existing instanceof Uint8Array && hashOf(existing) !== hashOf(bytes);
  return isTaken ? `${id}-${hashOf(bytes)}` : id;
}

async function restoreBoard(boardStore: BoardStore, { summary, board }: BackedUpBoard): Promise<void> {
  const bytes = new Uint8Array(await board.arrayBuffer());
  const id = await idFor(boardStore, summary.id, bytes);
  const existing = await boardStore.find(id);
  if (!existing) return boardStore.write({ ...summary, id }, bytes, []);
  // A board that is named or drawn in either browser must not be pruned.
  const merged = {
    kept: existing.kept || summary.kept,
    name: existing.kept || !summary.kept ? existing.name || summary.name : summary.name,
    origin: ORIGINS.findLast((origin) => origin === existing.origin || origin === summary.origin) ?? existing.origin,
  };
  const replacesUnreadable = existing.damaged ? !summary.damaged : (await boardStore.read(id)) === undefined;
  if (replacesUnreadable) await boardStore.write({ ...summary, ...merged, id }, bytes, []);
  else if (merged.kept !== existing.kept || merged.origin !== existing.origin) await boardStore.amend(id, merged);
}

export function boardsPart(
  boardStore: BoardStore | null,
  autosave: Pick<Autosave, 'flush' | 'unstored'>,
): BackupPart<BackedUpBoard> {
  return {
    label: 'boards',
    count(boards) {
      const listed = boards.filter((board) => !isBlank(board));
      return listed.length > 0 ? countOf(listed.length, 'board') : '';
    },

    /** Also reads the boards that autosave has failed to store, since that is when a backup matters most. */
    async read() {
      await autosave.flush();
      const boards = new Map<string, BackedUpBoard>();
      for (const { summary, bytes } of autosave.unstored) boards.set(summary.id, { summary, board: new Blob([bytes]) });
      if (!boardStore) return { items: [...boards.values()] };
      let error: unknown;
      const noteFailure = (failure: unknown) => {
        error = failure;
      };
      for (const summary of (await withStoreTimeout(boardStore, () => boardStore.list()).catch(noteFailure)) ?? []) {
        if (isTimeout(error)) break;
        const bytes = await withStoreTimeout(boardStore, () => boardStore.read(summary.id), LARGE_BOARD_BYTES).catch(
          noteFailure,
        );
        if (bytes instanceof Uint8Array) boards.set(summary.id, { summary, board: new Blob([bytes.slice()]) });
      }
      return { items: [...boards.values()], error };
    },

    async merge(boards) {
      const restored = new Set<BackedUpBoard>();
      let error: unknown;
      for (const each of boards) {
        // A smaller board may still fit in full storage, but storage that hangs would hang for each of them.
        if (!boardStore || isTimeout(error)) break;
        try {
          await withStoreTimeout(boardStore, () => restoreBoard(boardStore, each), each.board.size);
          restored.add(each);
        } catch (failure) {
          error = failure;
        }
      }
      return { restored: [...restored], refused: { items: boards.filter((each) => !restored.has(each)), error } };
    },
  };
}
