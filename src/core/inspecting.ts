import type { CensusEntry } from '../analysis/census/tally.ts';
import type { Measures } from '../analysis/measures/measures.ts';
import { eachCell, livePopulation } from '../life/pattern/states.ts';
import type { Scene } from '../life/scene.ts';
import { census as censusTask } from '../tasks/scene-tasks.ts';
import { run } from './run-task.ts';

/** Counts the live cells: those in odd states under History and Super, and otherwise all that are not in state 0. */
export const population = (scene: Scene): bigint => livePopulation(scene.cells, scene.rule);

/** Every cell that is not in state 0, in no particular order. They are found as they are asked for. */
export const cells = (scene: Scene): Iterable<{ x: bigint; y: bigint; state: number }> => ({
  [Symbol.iterator]: () => eachCell(scene.cells),
});

/** The objects in a scene as it stands, commonest first. */
export async function census(scene: Scene, options: { signal?: AbortSignal } = {}): Promise<CensusEntry[]> {
  return run(censusTask, { board: scene }, scene.rule, { signal: options.signal });
}

/** Measures a scene that repeats as a whole within 20,000 generations. Gives null for any other. */
export async function analyse(scene: Scene, options: { signal?: AbortSignal } = {}): Promise<Measures | null> {
  const { analyse: task } = await import('../features/objects/worker/analyse.ts');
  const measured = await run(task, { board: scene }, scene.rule, { signal: options.signal });
  return measured && measured.measures;
}
