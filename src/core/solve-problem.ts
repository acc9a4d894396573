// Runs the search for `solve`. Its first lane is on the caller's thread, and in Node worker threads run the others.
import { runLane } from '../analysis/solve/lane.ts';
import type { Solution } from '../analysis/solve/question.ts';
import {
  MOST_LANES,
  search,
  type LaneHost,
  type LaneOrder,
  type LaneReport,
  type SearchRequest,
} from '../analysis/solve/search.ts';
import { solverWasm } from '../analysis/solve/solver-wasm.ts';
import type { Scene } from '../life/scene.ts';
import type { TaskContext } from '../tasks/task.ts';
import { run } from './run-task.ts';
import { numberFrom, pose } from './solve-arguments.ts';
import type { Problem, SolveOptions } from './solve-types.ts';
import { availableThreads } from './node-threads.ts';
import { runOnThread } from './run-on-thread.ts';

/** A search that is over sooner than this starts no thread. */
const BEFORE_THREADS_MS = 60;
const TURN_ON_CALLER_MS = 30;
const PROGRESS_MS = 200;
/** A still life is made smaller for this long after the first is found, unless the fewest cells must be proved. */
const SHRINKING_MS = 300;

type OnReport = Parameters<LaneHost['startLane']>[1];

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function runOnCallersThread(order: LaneOrder, onReport: OnReport, signal: AbortSignal): Promise<void> {
  const task = (input: LaneOrder, { resources }: TaskContext) => runLane(input, resources);
  async function onUpdate(report: LaneReport) {
    const news = onReport(report);
    // Timers, input and an abort get their turn here.
    if (news) await pause(0);
    return news;
  }
  return run(task, { ...order, longestTurnMs: TURN_ON_CALLER_MS }, order.question.rule, { signal, onUpdate });
}

/** The first lane can answer any question alone, so a thread that fails only makes the search slower. */
async function helpOnThread(input: LaneOrder, onUpdate: OnReport, signal: AbortSignal): Promise<void> {
  await pause(BEFORE_THREADS_MS);
  if (signal.aborted) return;
  await runOnThread({ featureId: 'solve', name: 'lane', input, onUpdate, onProgress() {} }, signal).catch(() => {});
}

export async function solveProblem(problem: Problem, options: SolveOptions): Promise<Scene | null> {
  const { signal, onProgress, threads = MOST_LANES } = options;
  signal?.throwIfAborted();
  const laneCount = Math.min(numberFrom(threads, 'Threads', 1), availableThreads(), MOST_LANES);
  const { question, sceneOf } = pose(problem);
  if (!question) return sceneOf([]);
  const provesFewest = problem.kind !== 'periodic' && problem.fewest === true;
  const request: SearchRequest = { question, aim: provesFewest || problem.kind === 'still' ? 'fewest' : 'one' };

  const startedAt = performance.now();
  const elapsedMs = () => performance.now() - startedAt;
  let best = null as Scene | null;
  let firstFoundMs = Infinity;
  let reportedMs = 0;
  const listener = {
    onSolution({ phases }: Solution) {
      best = sceneOf(phases[0]);
      firstFoundMs = Math.min(firstFoundMs, elapsedMs());
    },
    shouldStop() {
      if (elapsedMs() >= reportedMs + PROGRESS_MS) {
        reportedMs = elapsedMs();
        onProgress?.({ elapsedMs: reportedMs, best });
      }
      return !provesFewest && elapsedMs() >= firstFoundMs + SHRINKING_MS;
    },
  };

  // Aborting this ends every lane, so that no thread outlives the call.
  const lifetime = new AbortController();
  signal?.addEventListener('abort', () => lifetime.abort(), { signal: lifetime.signal });
  const startLane = (order: LaneOrder, onReport: OnReport) =>
    (order.lane === 0 ? runOnCallersThread : helpOnThread)(order, onReport, lifetime.signal);
  try {
    await search(request, { laneCount, solverWasm, startLane }, listener);
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    lifetime.abort();
  }
  onProgress?.({ elapsedMs: elapsedMs(), best });
  return best;
}
