import { minBigInt } from '../life/bits.ts';
import type { Algorithm } from '../life/engines/engine.ts';
import type { Job } from '../life/jobs.ts';
import type { Scene } from '../life/scene.ts';
import { Universe } from '../life/universe.ts';
import type { TaskContext } from '../tasks/task.ts';
import { quoted, wholeNumber } from './arguments.ts';
import { helperThreads } from './helper-threads.ts';
import { threadCountFrom } from './node-threads.ts';
import { run } from './run-task.ts';

const PROGRESS_MS = 200;

export interface AdvanceProgress {
  readonly generation: bigint;
  readonly population: bigint;
}

export interface AdvanceOptions {
  /** The engine for the plane. Ignored on a bounded board. */
  algorithm?: Algorithm;
  /** The most threads to use, counting the caller's. The default is what the machine has. Outside Node there is one. */
  threads?: number;
  signal?: AbortSignal;
  /** Called up to five times a second, or as `every` says. */
  onProgress?: (progress: AdvanceProgress) => void;
  /** Has `onProgress` called at the start, after each so many generations, and at the end. */
  every?: number | bigint;
}

const progressOf = (universe: Universe) => ({ generation: universe.generation, population: universe.population() });

function* advanceInSteps(
  universe: Universe,
  target: bigint,
  every: bigint,
  onProgress: AdvanceOptions['onProgress'],
): Job {
  onProgress?.(progressOf(universe));
  while (universe.generation < target) {
    yield* universe.advanceTo(minBigInt(target, universe.generation + every));
    onProgress?.(progressOf(universe));
    yield;
  }
}

function* advanceAtOnce(universe: Universe, target: bigint, onProgress: AdvanceOptions['onProgress']): Job {
  let reportedAt = performance.now();
  for (const _slice of universe.advanceTo(target)) {
    if (onProgress && performance.now() >= reportedAt + PROGRESS_MS) {
      onProgress(progressOf(universe));
      reportedAt = performance.now();
    }
    yield;
  }
}

/** The scene some generations later. Rejects with the signal's reason, or a `RunLimitError` when memory runs out. */
export async function advance(
  scene: Scene,
  generations: number | bigint,
  options: AdvanceOptions = {},
): Promise<Scene> {
  const { algorithm = 'auto', signal, onProgress } = options;
  if ((typeof generations !== 'bigint' && !Number.isInteger(generations)) || generations < 0) {
    throw new RangeError(`Generations must be a whole number, 0 or more, not ${quoted(generations)}.`);
  }
  if (!['auto', 'tiles', 'hashlife'].includes(algorithm)) {
    throw new RangeError(`The algorithm must be auto, tiles or hashlife, not ${algorithm}.`);
  }
  const every = options.every === undefined ? undefined : wholeNumber(options.every, 'every');
  if (every !== undefined && every < 1n) throw new RangeError(`every must be 1 or more, not ${every}.`);
  const threads = helperThreads(threadCountFrom(options.threads));
  let universe: Universe | undefined;
  function* task(count: bigint, { resources }: TaskContext): Job<Scene> {
    universe = new Universe(scene, { ...resources, threads }, algorithm);
    const target = scene.generation + count;
    yield* every ? advanceInSteps(universe, target, every, onProgress) : advanceAtOnce(universe, target, onProgress);
    return universe.scene;
  }
  return run(task, BigInt(generations), scene.rule, { signal }).finally(() => universe?.release());
}
