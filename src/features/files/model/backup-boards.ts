import { withStoreTimeout } from '../../../editor/persistence/storage-failures.ts';
import type { BackedUpBoard } from '../../../formats/stored/backup.ts';
import { hashOf } from '../../../life/hash.ts';
import { ORIGINS } from '../../../simulation/protocol.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Autosave } from '../../../editor/persistence/autosave.ts';
import type { BackupPart } from '../../../editor/host/stores.ts';
import type { BoardStore } from '../../../editor/services/board-store.ts';

/** Reading takes longer for a larger board, whose size is not known until it has been read. */
const LARGE_BOARD_BYTES = 32 * 2 ** 20;
const FINGERPRINT = /^[0-9a-f]{16}$/;

/** Clear leaves a blank board behind, which Boards does not list. */
const isBlank = ({ summary }: BackedUpBoard) =>
  summary.origin === 'scratch' && summary.population === '0' && summary.generation === '0' && !summary.kept;

const isTimeout = (error: unknown) => error instanceof Error && error.name === 'TimeoutError';

/** A fingerprint stands for one board. A random id of version 1 may hold other cells here than in the backup. */
async function idFor(boardStore: BoardStore, id: string, bytes: Uint8Array): Promise<string> {
  const here = FINGERPRINT.test(id) ? undefined : await boardStore.read(id);
  const isTaken = here instanceof Uint8Array && hashOf(here) !== hashOf(bytes);
  return isTaken ? `${id}-${hashOf(bytes)}` : id;
}

async function restoreBoard(boardStore: BoardStore, { summary, board }: BackedUpBoard): Promise<void> {
  const bytes = new Uint8Array(await board.arrayBuffer());
  const id = await idFor(boardStore, summary.id, bytes);
  const here = await boardStore.find(id);
  if (!here) return boardStore.write({ ...summary, id }, bytes, []);
  // A board that is named or drawn in either browser must not be pruned.
  const lasting = {
    kept: here.kept || summary.kept,
    name: here.kept || !summary.kept ? here.name || summary.name : summary.name,
    origin: ORIGINS.findLast((origin) => origin === here.origin || origin === summary.origin) ?? here.origin,
  };
  const isRepair = here.damaged ? !summary.damaged : (await boardStore.read(id)) === undefined;
  if (isRepair) await boardStore.write({ ...summary, ...lasting, id }, bytes, []);
  else if (lasting.kept !== here.kept || lasting.origin !== here.origin) await boardStore.amend(id, lasting);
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

    /** It includes what the shelf has refused to store, which is when a backup matters most. */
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
