// How the population chart learns about the generations that a jump passes over.
import { minBigInt, maxBigInt } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { populationOf } from '../../life/pattern/measure.ts';
import { Universe } from '../../life/universe.ts';
import type { History } from '../document/history.ts';

/**
 * A jump is taken in this many strides while that is cheap. The limits are in generations, and in cells times
 * generations.
 */
const STRIDES_ON_THE_WAY = 2048n;
const LONGEST_JUMP_ON_THE_WAY = 2n ** 20n;
const MOST_WORK_ON_THE_WAY = 10_000_000n;
/** Any other jump is run again afterwards, on a copy, so that the chart never slows the jump itself. */
const STRIDES_AFTERWARDS = 256n;
const MOST_CELLS_AFTERWARDS = 500_000n;
const AFTERWARDS_MS = 1500;

/** The stride for a jump, or null once the rest of it should be taken whole. */
export function chartingStride(from: bigint, target: bigint, universe: Universe): bigint | null {
  const cheap =
    target - from <= LONGEST_JUMP_ON_THE_WAY &&
    universe.population() * (target - universe.generation) <= MOST_WORK_ON_THE_WAY;
  return cheap ? maxBigInt(1n, (target - from) / STRIDES_ON_THE_WAY) : null;
}

/** Records the populations of a range of generations with no edits in it, for at most `AFTERWARDS_MS`. */
export function* chartAfterwards(history: History, from: bigint, to: bigint, resources: Resources): Job {
  const start = history.nearest(from);
  if (populationOf(start.cells) > MOST_CELLS_AFTERWARDS) return;
  const copy = new Universe(start, resources);
  const deadline = resources.now() + AFTERWARDS_MS;
  // A power of two suits HashLife.
  const stride = 1n << BigInt(((to - from) / STRIDES_AFTERWARDS).toString(2).length - 1);
  while (copy.generation < to) {
    for (const _ of copy.advanceTo(minBigInt(to, maxBigInt(from, copy.generation) + stride))) {
      if (resources.now() > deadline) return;
      yield;
    }
    history.notePopulation(copy.generation, copy.population());
    if (resources.now() > deadline) return;
    yield;
  }
}
