import { Universe } from '../../../src/life/universe.ts';
import type { BoardInput, TaskContext, TaskSet } from '../../../src/tasks/task.ts';

const GENERATIONS = 20;

/** Streams each population that is higher than all before it, and returns the highest. */
function* climb({ board }: BoardInput, { sceneOf, resources }: TaskContext): Generator<number | void, number> {
  const universe = new Universe(sceneOf(board), resources);
  let highest = 0;
  for (let step = 0; step < GENERATIONS; step++) {
    const population = Number(universe.population());
    if (population > highest) yield population;
    highest = Math.max(highest, population);
    yield* universe.advanceTo(universe.generation + 1n);
  }
  return highest;
}

export const tasks = { climb } satisfies TaskSet;
