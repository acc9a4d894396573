// Runs a search on one thread or several, and gathers what its lanes find. It does no solving itself.
import { isCheaper } from './cost.ts';
import type { Question, Solution } from './question.ts';
import { wholeScopesOf } from './scopes.ts';

/** More lanes than this would mostly repeat each other's work. */
export const MOST_LANES = 4;

/** What is wanted: any one answer, the one with the fewest cells, or every different oscillator or spaceship. */
export type SearchAim = 'one' | 'fewest' | 'all';

export interface SearchRequest {
  readonly question: Question;
  readonly aim: SearchAim;
  /** Answers from an earlier search, to be bettered or left out. */
  readonly known?: readonly Solution[];
  /** Whether answers should lean towards many live cells, and not few. */
  readonly isDense?: boolean;
}

export interface LaneOrder extends Required<SearchRequest> {
  readonly lane: number;
  readonly laneCount: number;
  readonly solverWasm: string;
  /** The longest that the lane should keep its thread. The default suits a thread that has nothing else to do. */
  readonly longestTurnMs?: number;
}

export interface LaneReport {
  /** An answer that has been checked by running it. */
  readonly found?: Solution;
  /** The place, among the question's whole scopes, of one that has no further answer that is wanted. */
  readonly ruledOutScope?: number;
  readonly isFinished?: boolean;
}

/** The answers of other lanes since a lane's last report, or null if the search is over. */
export type LaneNews = readonly Solution[] | null;

/** Where a search's lanes run. */
export interface LaneHost extends Pick<LaneOrder, 'laneCount' | 'solverWasm'> {
  readonly startLane: (order: LaneOrder, onReport: (report: LaneReport) => LaneNews) => Promise<void>;
}

export interface SearchListener {
  /** Called with each answer that is cheaper than the last, or in a search for all, each different object. */
  readonly onSolution?: (solution: Solution) => void;
  /** Asked after every report. Returning true ends the search unproved. */
  readonly shouldStop?: () => boolean;
}

export interface SearchResult {
  /** The answers in the order found, the known ones first. In a search for the fewest cells, the last is the best. */
  readonly solutions: readonly Solution[];
  /** Whether it was proved that there is no other answer that is wanted. */
  readonly isProved: boolean;
}

/** Resolves as soon as the search is over. Lanes that are still at work end at their next report. */
export function search(request: SearchRequest, host: LaneHost, listener: SearchListener = {}): Promise<SearchResult> {
  const { question, aim, known = [], isDense = false } = request;
  const { startLane, ...hostSettings } = host;
  const solutions = [...known];
  const openScopes = new Set(wholeScopesOf(question).keys());
  if (openScopes.size === 0) return Promise.resolve({ solutions, isProved: true });

  function isNew(found: Solution): boolean {
    const best = solutions.at(-1);
    if (aim === 'fewest') return !best || isCheaper(question, found, best);
    return solutions.every(({ identity }) => identity?.apgcode !== found.identity?.apgcode);
  }

  return new Promise((resolve, reject) => {
    let isOver = false;
    const unsent = Array.from({ length: host.laneCount }, (): Solution[] => []);

    function hear(lane: number, { found, ruledOutScope }: LaneReport): LaneNews {
      if (isOver) return null;
      if (found && isNew(found)) {
        solutions.push(found);
        for (const [other, news] of unsent.entries()) if (other !== lane) news.push(found);
        listener.onSolution?.(found);
      }
      if (ruledOutScope !== undefined) openScopes.delete(ruledOutScope);
      const isProved = openScopes.size === 0;
      isOver = isProved || (aim === 'one' && solutions.length > 0) || listener.shouldStop?.() === true;
      if (isOver) resolve({ solutions, isProved });
      return isOver ? null : unsent[lane].splice(0);
    }

    function fail(error: unknown): void {
      isOver = true;
      reject(error);
    }

    for (const lane of unsent.keys()) {
      const order = { ...hostSettings, question, aim, known, isDense, lane };
      startLane(order, (report) => hear(lane, report)).catch(fail);
    }
  });
}
