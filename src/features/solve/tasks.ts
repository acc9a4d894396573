import { identityOfShape, type NamedShape } from '../../analysis/census/named-shapes.ts';
import { runLane } from '../../analysis/solve/lane.ts';
import { findObstacles } from '../../analysis/solve/obstacles.ts';
import type { StillQuestion } from '../../analysis/solve/question.ts';
import { loadSolvers } from '../../analysis/solve/sat-solver.ts';
import type { LaneOrder } from '../../analysis/solve/search.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { batched, type Job } from '../../life/jobs.ts';
import type { TaskContext, TaskSet } from '../../tasks/task.ts';
import { targetOf } from './worker/target.ts';

/** Where no worker starts, tasks run on the page, which must not be kept from drawing. */
const TURN_ON_PAGE_MS = 8;

function lane(order: LaneOrder, { resources }: TaskContext) {
  return runLane('document' in globalThis ? { ...order, longestTurnMs: TURN_ON_PAGE_MS } : order, resources);
}

/** Its updates say nothing. They are where a task that has awaited something can pause. */
async function* obstacles(
  { question, solverWasm }: { question: StillQuestion; solverWasm: string },
  { resources: { now } }: TaskContext,
): AsyncGenerator<null, Point[][]> {
  const job = batched(findObstacles(question, await loadSolvers(solverWasm, now)), now, TURN_ON_PAGE_MS);
  for (;;) {
    const next = job.next();
    if (next.done) return next.value;
    yield null;
  }
}

/** The names of some of Life's oscillators, or of its spaceships, by their apgcodes. */
function* namesByCode({
  shapes,
  dx,
  dy,
}: {
  shapes: readonly NamedShape[];
  dx: number;
  dy: number;
}): Job<Map<string, string>> {
  const names = new Map<string, string>();
  for (const shape of shapes) {
    const { apgcode, name = shape.name } = yield* identityOfShape(shape, { dx, dy });
    names.set(apgcode, name);
  }
  return names;
}

export const tasks = { targetOf, lane, obstacles, namesByCode } satisfies TaskSet;
