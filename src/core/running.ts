import type { Algorithm } from '../life/engines/engine.ts';
import type { Scene } from '../life/scene.ts';
import { sceneAfter } from '../life/universe.ts';
import type { TaskContext } from '../tasks/task.ts';
import { run } from './run-task.ts';

export interface AdvanceOptions {
  /** The engine for the plane. Ignored on a bounded board. */
  algorithm?: Algorithm;
  signal?: AbortSignal;
}

/** The scene some generations later. Rejects with the signal's reason, or a `RunLimitError` when memory runs out. */
export async function advance(
  scene: Scene,
  generations: number | bigint,
  options: AdvanceOptions = {},
): Promise<Scene> {
  const { algorithm = 'auto', signal } = options;
  if ((typeof generations !== 'bigint' && !Number.isInteger(generations)) || generations < 0) {
    throw new RangeError(`Generations must be a whole number, 0 or more, not ${generations}.`);
  }
  if (!['auto', 'tiles', 'hashlife'].includes(algorithm)) {
    throw new RangeError(`The algorithm must be auto, tiles or hashlife, not ${algorithm}.`);
  }
  const task = (count: bigint, { resources }: TaskContext) => sceneAfter(scene, count, resources, algorithm);
  return run(task, BigInt(generations), scene.rule, { signal });
}
