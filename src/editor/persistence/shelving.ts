// What goes on the shelf, and what makes way for it.
import { ORIGINS, type Bytes } from '../../simulation/protocol.ts';
import type { BoardSummary, Shelf } from './shelf.ts';

/** Of boards that were only opened or run. Drawings are never pruned. */
export const MOST_PASSING_BOARDS = 20;
/** A database that hangs, as one does while another tab blocks it, must hold up neither the first screen nor later saves. */
const PATIENCE_MS = 4000;
const BYTES_A_MS = 2000;

/** Rejects if the shelf takes too long, after which `signal` is aborted and the next call has a new connection. */
export function patiently<T>(shelf: Shelf, work: (signal: AbortSignal) => Promise<T>, bytes = 0): Promise<T> {
  const waiting = new AbortController();
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      waiting.abort();
      shelf.disconnect();
      reject(new DOMException('', 'TimeoutError'));
    };
    const timer = setTimeout(giveUp, PATIENCE_MS + bytes / BYTES_A_MS);
    work(waiting.signal)
      .finally(() => clearTimeout(timer))
      .then(resolve, reject);
  });
}

/** A tab of an older release may have written newer work under a version 1 id, which says nothing of its contents. */
const isReplaceable = ({ kept, damaged, stroke }: BoardSummary) => !kept && !damaged && stroke === undefined;

/**
 * Stores a board in place of its `earlier` versions. One with none is a new document, and prunes the shelf instead.
 * Nothing is removed that is named, damaged or open in another tab.
 */
export function shelve(shelf: Shelf, summary: BoardSummary, bytes: Bytes, earlier: readonly string[]): Promise<void> {
  const work = async (signal: AbortSignal) => {
    const [held, twin, others] = await Promise.all([
      shelf.heldElsewhere(),
      shelf.find(summary.id),
      earlier.length > 0 ? Promise.all(earlier.map((id) => shelf.find(id))) : shelf.list(),
    ]);
    const spare = others.flatMap((other) => (other && other.id !== summary.id && isReplaceable(other) ? other : []));
    const passing = spare.filter(({ origin }) => origin !== 'drawn');
    const outgrown =
      earlier.length > 0 ? spare : passing.slice(MOST_PASSING_BOARDS - Number(summary.origin !== 'drawn'));
    const origin = ORIGINS.findLast((each) => each === summary.origin || each === twin?.origin) ?? summary.origin;
    const remove = outgrown.map(({ id }) => id).filter((id) => !held.has(id));
    signal.throwIfAborted();
    await shelf.write({ ...summary, origin, kept: summary.kept || twin?.kept === true }, bytes, remove);
  };
  return patiently(shelf, work, bytes.length);
}

/** The first sentence of a message about a failure to store or fetch. */
export function storageTrouble(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  const state = name === 'QuotaExceededError' ? 'full' : name === 'TimeoutError' ? 'not answering' : 'blocked';
  return error instanceof Error && name === 'PatternError' ? error.message : `This browser's storage is ${state}.`;
}
