// What goes on the shelf, and what makes way for it.
import { withStoreTimeout } from './storage-failures.ts';
import { ORIGINS, type Bytes } from '../../simulation/protocol.ts';
import type { BoardSummary, BoardStore } from '../services/board-store.ts';

/** Of boards that were neither drawn on nor named. Those that were are never pruned. */
export const MOST_UNEDITED_BOARDS = 20;
/** A tab of an older release may have written newer work under a version 1 id, which says nothing of its contents. */
const isReplaceable = ({ kept, damaged, stroke }: BoardSummary) => !kept && !damaged && stroke === undefined;

/** Clear leaves a blank board behind, which is of no use once it has been left. */
export const isBlank = ({ origin, population, generation }: BoardSummary): boolean =>
  origin === 'scratch' && population === '0' && generation === '0';

/** The boards that make way for a new document. Blank ones are not listed, so they take none of the places. */
function prunedFor(added: BoardSummary, newestFirst: readonly BoardSummary[]): BoardSummary[] {
  const passing = newestFirst.filter((board) => board.origin !== 'drawn' && !isBlank(board));
  const places = added.origin === 'drawn' || isBlank(added) ? MOST_UNEDITED_BOARDS : MOST_UNEDITED_BOARDS - 1;
  return [...passing.slice(places), ...newestFirst.filter(isBlank)];
}

/**
 * Stores a board in place of its `earlier` versions. One with none is a new document, and prunes the shelf instead.
 * Nothing is removed that is named, damaged or open in another tab.
 */
export function storeBoard(
  boardStore: BoardStore,
  summary: BoardSummary,
  bytes: Bytes,
  earlier: readonly string[],
): Promise<void> {
  const work = async (signal: AbortSignal) => {
    const [held, twin, others] = await Promise.all([
      boardStore.openElsewhere(),
      boardStore.find(summary.id),
      earlier.length > 0 ? Promise.all(earlier.map((id) => boardStore.find(id))) : boardStore.list(),
    ]);
    const spare = others.flatMap((other) => (other && other.id !== summary.id && isReplaceable(other) ? other : []));
    const outgrown = earlier.length > 0 ? spare : prunedFor(summary, spare);
    const origin = ORIGINS.findLast((each) => each === summary.origin || each === twin?.origin) ?? summary.origin;
    const remove = outgrown.map(({ id }) => id).filter((id) => !held.has(id));
    signal.throwIfAborted();
    // A named board's name is its summary's, which another tab may have changed.
    const named = twin?.kept && { kept: true, name: twin.name };
    await boardStore.write({ ...summary, origin, ...named }, bytes, remove);
  };
  return withStoreTimeout(boardStore, work, bytes.length);
}
