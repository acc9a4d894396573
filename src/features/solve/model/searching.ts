// Runs searches in task workers, one lane in each.
import {
  MOST_LANES,
  search,
  type SearchListener,
  type SearchResult,
  type SearchRequest,
} from '../../../analysis/solve/search.ts';
import type { FeatureHost } from '../../../editor/host/feature-host.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { clamp } from '../../../life/bits.ts';
import { solver } from '../solver-manifest.ts';
import type { tasks as solveTasks } from '../tasks.ts';

export interface SearchDependencies {
  tasks: Pick<Tasks, 'of'>;
  features: Pick<FeatureHost, 'load'>;
  services: Pick<Services, 'date'>;
}

interface WorkerSearchOptions extends SearchListener {
  readonly signal: AbortSignal;
  /** The search ends, unproved, once it has gone this long without a new answer. */
  readonly patienceMs?: number;
}

/** A core is left for the page and the board, unless that would leave the search only one. */
function laneCount(): number {
  const cores = globalThis.navigator?.hardwareConcurrency ?? 1;
  return clamp(cores - 1, Math.min(cores, 2), MOST_LANES);
}

export async function fetchSolver({ features }: Pick<SearchDependencies, 'features'>): Promise<string> {
  try {
    return (await features.load(solver)).solverWasm;
  } catch (error) {
    throw new Error('The solver could not be fetched. It needs a connection the first time.', { cause: error });
  }
}

/** Rejects with `Interrupted` if the signal is aborted, which also ends the workers. */
export function searchInWorkers(
  dependencies: SearchDependencies,
  request: SearchRequest,
  { signal, patienceMs = Infinity, onSolution, shouldStop }: WorkerSearchOptions,
): Promise<SearchResult> {
  const { tasks, services } = dependencies;
  return tasks.of<typeof solveTasks>('solve').runQuietly('The search', signal, async (call) => {
    const solverWasm = await fetchSolver(dependencies);
    let giveUpAt = services.date() + patienceMs;
    return search(
      request,
      { laneCount: laneCount(), solverWasm, startLane: (order, onReport) => call('lane', order, onReport) },
      {
        onSolution(solution) {
          giveUpAt = services.date() + patienceMs;
          onSolution?.(solution);
        },
        shouldStop: () => services.date() >= giveUpAt || shouldStop?.() === true,
      },
    );
  });
}
