import type { Algorithm } from '../life/engines/engine.ts';
import type { Job } from '../life/jobs.ts';
import type { Scene } from '../life/scene.ts';
import { Universe } from '../life/universe.ts';
import type { TaskContext } from '../tasks/task.ts';
import { quoted } from './arguments.ts';
import { helperThreads } from './helper-threads.ts';
import { threadCountFrom } from './node-threads.ts';
import { run } from './run-task.ts';

export interface AdvanceOptions {
  /** The engine for the plane. Ignored on a bounded board. */
  algorithm?: Algorithm;
  /** The most threads to use, counting the caller's. The default is what the machine has. Outside Node there is one. */
  threads?: number;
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
    throw new RangeError(`Generations must be a whole number, 0 or more, not ${quoted(generations)}.`);
  }
  if (!['auto', 'tiles', 'hashlife'].includes(algorithm)) {
    throw new RangeError(`The algorithm must be auto, tiles or hashlife, not ${algorithm}.`);
  }
  const threads = helperThreads(threadCountFrom(options.threads));
  let universe: Universe | undefined;
  function* task(count: bigint, { resources }: TaskContext): Job<Scene> {
    universe = new Universe(scene, { ...resources, threads }, algorithm);
    yield* universe.advanceTo(scene.generation + count);
    return universe.scene;
  }
  return run(task, BigInt(generations), scene.rule, { signal }).finally(() => universe?.release());
}
