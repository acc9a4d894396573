// Writes a board to the board store, and decides which boards are removed to make way for it.
import { ORIGINS, type Bytes } from '../../simulation/protocol.ts';
import type { BoardSummary, BoardStore } from '../services/board-store.ts';
import { withStoreTimeout } from './storage-failures.ts';

/** The store keeps this many boards that were neither drawn on nor named. Drawn and named boards are never pruned. */
export const MOST_UNEDITED_BOARDS = 20;
/**
 * Whether a save may remove a board. One with a `stroke` is from version 1, whose ids say nothing of the contents, so a
 * tab of an older release may have written newer work under it.
 */
const isReplaceable = ({ kept, damaged, stroke }: BoardSummary) => !kept && !damaged && stroke === undefined;

/** Clear leaves a blank board behind, which is of no use once it has been left. */
export const isBlank = ({ origin, population, generation }: BoardSummary): boolean =>
  origin === 'scratch' && population === '0' && generation === '0';

/**
 * The boards to remove when a new document is added. Blank ones are not listed, so they do not count towards the limit.
 */
function prunedFor(added: BoardSummary, newestFirst: readonly BoardSummary[]): BoardSummary[] {
  const unedited = newestFirst.filter((board) => board.origin !== 'drawn' && !isBlank(board));
  const limit = added.origin === 'drawn' || isBlank(added) ? MOST_UNEDITED_BOARDS : MOST_UNEDITED_BOARDS - 1;
  return [...unedited.slice(limit), ...newestFirst.filter(isBlank)];
}

/**
 * Stores a board in place of its `earlier` versions. A board with none is a new document, and old boards are pruned
 * instead. Nothing is removed that is named, damaged or open in another tab.
 */
export function storeBoard(
  boardStore: BoardStore,
  summary: BoardSummary,
  bytes: Bytes,
  earlier: readonly string[],
): Promise<void> {
  const work = async (signal: AbortSignal) => {
    const [openIds, sameBoard, others] = await Promise.all([
      boardStore.openElsewhere(),
      boardStore.find(summary.id),
      earlier.length > 0 ? Promise.all(earlier.map((id) => boardStore.find(id))) : boardStore.list(),
    ]);
    const replaceable = others.flatMap((other) =>
      other && other.id !== summary.id && isReplaceable(other) ? other : [],
    );
    const obsolete = earlier.length > 0 ? replaceable : prunedFor(summary, replaceable);
    const origin = ORIGINS.findLast((each) => each === summary.origin || each === sameBoard?.origin) ?? summary.origin;
    const remove = obsolete.map(({ id }) => id).filter((id) => !openIds.has(id));
    signal.throwIfAborted();
    // If the same board is stored under a name, it keeps that name, which another tab may have changed.
    const named = sameBoard?.kept && { kept: true, name: sameBoard.name };
    await boardStore.write({ ...summary, origin, ...named }, bytes, remove);
  };
  return withStoreTimeout(boardStore, work, bytes.length);
}
