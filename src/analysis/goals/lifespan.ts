// Measures how long a scene stays active.
import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import { sceneAfter, Universe } from '../../life/universe.ts';
import { identify } from '../census/census.ts';
import type { Finding } from './goal.ts';

/** The longest period that is looked for in the population. */
const LONGEST_PERIOD = 64;
/** The population is followed for this many generations past the horizon, to see that it keeps repeating. */
const CALM_GENERATIONS = 192;
/** The cells may go on changing for a few generations after their number has begun to repeat. */
const MAX_LATE_GENERATIONS = 8;

/** The population in each generation up to an age. */
function* populationsOf(scene: Scene, age: number, resources: Resources): Job<bigint[]> {
  const universe = new Universe(scene, resources);
  const counts = [universe.population()];
  while (counts.length <= age) {
    if (counts.at(-1) !== 0n) yield* universe.advanceTo(universe.generation + 1n);
    counts.push(universe.population());
    yield;
  }
  return counts;
}

/** The first generation from which some counts repeat to their end. */
function firstRepeating(counts: readonly bigint[]): number {
  const firstWith = (period: number) => {
    let age = counts.length - period;
    while (age > 0 && counts[age - 1] === counts[age - 1 + period]) age--;
    return age;
  };
  return Math.min(...Array.from({ length: LONGEST_PERIOD }, (_, i) => firstWith(i + 1)));
}

/** When a scene settles, and what it leaves. A lifespan beyond the horizon means only that it is still active there. */
export function* lifespanOf(
  scene: Scene,
  horizon: number,
  resources: Resources,
): Job<{ lifespan: number; finding: Finding }> {
  const counts = yield* populationsOf(scene, horizon + CALM_GENERATIONS, resources);
  const calm = firstRepeating(counts);
  if (counts[calm] === 0n && calm <= horizon) return { lifespan: calm, finding: { kind: 'empty' } };
  for (let lifespan = calm; lifespan <= calm + MAX_LATE_GENERATIONS; lifespan++) {
    if (lifespan > horizon) return { lifespan, finding: { kind: 'goes-on' } };
    const objects = yield* identify(yield* sceneAfter(scene, BigInt(lifespan), resources), resources);
    if (objects.every(({ kind }) => kind !== 'unsettled')) return { lifespan, finding: { kind: 'settles', objects } };
  }
  return { lifespan: calm, finding: { kind: 'steady' } };
}
