// Runs searches in task workers, one lane in each.
import {
  MOST_LANES,
  search,
  type LaneHost,
  type SearchListener,
  type SearchResult,
  type SearchRequest,
} from '../../../analysis/solve/search.ts';
import type { FeatureHost } from '../../../editor/host/feature-host.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { UiStore } from '../../../editor/state/ui-state.ts';
import { clamp } from '../../../life/bits.ts';
import { Interrupted } from '../../../rpc/client.ts';
import { solver } from '../solver-manifest.ts';
import type { tasks as solveTasks } from '../tasks.ts';
import { createTurnTaking } from './turn-taking.ts';

export interface SearchDependencies {
  tasks: Pick<Tasks, 'of'>;
  features: Pick<FeatureHost, 'load'>;
  services: Pick<Services, 'date'>;
  pointers: { isPressing(): boolean };
  ui: UiStore;
  /** False once the component has been unmounted. */
  isOpen: () => boolean;
}

interface WorkerSearchOptions extends SearchListener {
  readonly signal: AbortSignal;
  /** The search ends, unproved, once it has gone this long without a new answer. */
  readonly patienceMs?: number;
}

/** A core is left for the page and the board. With only two, the search has both while the page is at rest. */
function lanesAndCores(): { laneCount: number; sharesWithPage: boolean } {
  const cores = globalThis.navigator?.hardwareConcurrency ?? 1;
  return { laneCount: clamp(cores - 1, Math.min(cores, 2), MOST_LANES), sharesWithPage: cores === 2 };
}

export async function fetchSolver({ features }: Pick<SearchDependencies, 'features'>): Promise<string> {
  try {
    return (await features.load(solver)).solverWasm;
  } catch (error) {
    throw new Error('The solver could not be fetched. It needs a connection the first time.', { cause: error });
  }
}

/** Rejects with `Interrupted` if the signal is aborted or the instance stops. Either ends the workers. */
export function searchInWorkers(
  dependencies: SearchDependencies,
  request: SearchRequest,
  { signal, patienceMs = Infinity, onSolution, shouldStop }: WorkerSearchOptions,
): Promise<SearchResult> {
  const { tasks, services, pointers, ui } = dependencies;
  const { laneCount, sharesWithPage } = lanesAndCores();
  const takeTurns = createTurnTaking(() => sharesWithPage && (ui.getState().playing || pointers.isPressing()));
  return tasks.of<typeof solveTasks>('solve').runQuietly('The search', signal, async (call) => {
    const solverWasm = await fetchSolver(dependencies);
    const startLane: LaneHost['startLane'] = (order, onReport) =>
      takeTurns((waitForTurn) =>
        call('lane', order, async (report) => {
          if (!dependencies.isOpen()) throw new Interrupted();
          const news = onReport(report);
          if (news) await waitForTurn();
          return news;
        }),
      );
    let giveUpAt = services.date() + patienceMs;
    return search(
      request,
      { laneCount, solverWasm, startLane },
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
