import { PatternError } from '../life/errors.ts';
import { BLANK_SCENE, type Scene } from '../life/scene.ts';
import { sceneAfter } from '../life/universe.ts';
import type { TaskContext } from '../tasks/task.ts';
import { checkScene, wholeNumber } from './arguments.ts';
import { run } from './run-task.ts';

const MAX_GENERATION_BITS = 200n;

/** Generations do not go below 0. Where empty space blinks, the parity is kept, since the cells depend on it. */
function generationBefore({ rule, generation }: Scene, generations: bigint): bigint {
  const earlier = generation - generations;
  if (earlier >= 0n) return earlier;
  return rule.background === 'alternating' ? earlier & 1n : 0n;
}

/**
 * The scene some generations earlier, on the same board. It must hold only spaceships, oscillators and still lifes that
 * did not meet in that time. Rejects otherwise, with a `PatternError` that says why.
 */
export async function rewind(
  scene: Scene,
  generations: number | bigint,
  options: { signal?: AbortSignal } = {},
): Promise<Scene> {
  checkScene(scene);
  const count = wholeNumber(generations, 'Generations');
  if (count < 0n || count > 1n << MAX_GENERATION_BITS)
    throw new RangeError(`Generations must be from 0 to 2^${MAX_GENERATION_BITS}, not ${count}.`);
  const { Rewinder } = await import('../analysis/rewind/rewinder.ts');
  const { obstacleInWords } = await import('../analysis/rewind/obstacles.ts');
  const task = (_: null, { resources }: TaskContext) =>
    new Rewinder().rewind(scene, count, { run: (from, by) => sceneAfter(from, by, resources) });
  const { cells, obstacle, generations: reached } = await run(task, null, scene.rule, { signal: options.signal });
  if (obstacle) throw new PatternError(`This cannot be rewound: ${obstacleInWords(obstacle, reached + 1n)}.`);
  return { ...BLANK_SCENE, cells, rule: scene.rule, board: scene.board, generation: generationBefore(scene, count) };
}
