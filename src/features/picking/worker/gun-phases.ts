// A gun has no true past, since it has always just fired. It does have phases, which are its cells less the ships that
// have left it.
import { phaseAt, type Behaviour } from '../../../analysis/behaviour.ts';
import { clusters, shifted } from '../../../analysis/census/clusters.ts';
import { interactionRangeOf } from '../../../analysis/environment.ts';
import { patchHas, patchOf, pointsOf, sameShape, stepPatch, type Patch } from '../../../analysis/patch.ts';
import { stateReader } from '../../../analysis/state-reader.ts';
import { modulo } from '../../../life/bits.ts';
import type { Cell } from '../../../life/geometry/geometry.ts';
import type { Job } from '../../../life/jobs.ts';
import type { Scene } from '../../../life/scene.ts';
import { behaviourAlone } from './object-cells.ts';

const LONGEST_SHIP_PERIOD = 32;

/** Every place and phase that a gun's ships pass through, from a period before they have left it to a period after. */
function* lanesOf({ period, phases }: Behaviour, scene: Scene): Job<Cell[][]> {
  const fired = pointsOf(stepPatch(phases[period - 1], scene.rule)).filter((cell) => !patchHas(phases[0], cell));
  const places: Cell[][] = [];
  for (const group of clusters(fired, interactionRangeOf(scene.rule))) {
    const ship = yield* behaviourAlone(group, scene, LONGEST_SHIP_PERIOD);
    if (!ship) continue;
    const cycles = Math.ceil(period / ship.period);
    for (let age = 0; age <= 2 * period + LONGEST_SHIP_PERIOD; age++)
      places.push(shifted(pointsOf(phaseAt(ship, age)), -cycles * ship.dx, -cycles * ship.dy));
  }
  return places;
}

/** The gun so many generations on, or back if that is negative. A ship that it cannot yet do without stays in it. */
export function* gunPhaseAt(gun: Behaviour, generations: number, scene: Scene): Job<Cell[]> {
  let phase = gun.phases[modulo(generations, gun.period)];
  for (const ship of yield* lanesOf(gun, scene)) {
    const whole = phase;
    if (!ship.every((cell) => patchHas(whole, cell))) continue;
    const shipPatch = patchOf(ship);
    const rest = pointsOf(whole).filter((cell) => !patchHas(shipPatch, cell));
    if ((yield* behaviourAlone(rest, scene, gun.period))?.isGun) phase = patchOf(rest);
  }
  return pointsOf(phase);
}

function* patchAfter(cells: readonly Cell[], generations: number, { rule }: Scene): Job<Patch> {
  let patch = patchOf(cells);
  for (let done = 0; done < generations; done++) {
    patch = stepPatch(patch, rule);
    yield;
  }
  return patch;
}

/** Whether two groups of cells run together as they do apart, for so many generations. */
function* runApart(a: readonly Cell[], b: readonly Cell[], generations: number, scene: Scene): Job<boolean> {
  const together = yield* patchAfter([...a, ...b], generations, scene);
  const first = pointsOf(yield* patchAfter(a, generations, scene));
  const second = pointsOf(yield* patchAfter(b, generations, scene));
  return sameShape(together, patchOf([...first, ...second]));
}

/**
 * The ships in `around` that a gun has just fired, and that would wreck it or its next ship once it has the cells of
 * another `phase`. Only ships in the gun's own lanes are looked for.
 */
export function* shipsInTheWay(gun: Behaviour, phase: readonly Cell[], around: Scene): Job<Cell[][]> {
  const stateAt = stateReader(around);
  const inTheWay: Cell[][] = [];
  for (const ship of yield* lanesOf(gun, around)) {
    const isThere = ship.every(({ x, y, state = 1 }) => stateAt(x, y) === state);
    if (isThere && !(yield* runApart(phase, ship, 2 * gun.period, around))) inTheWay.push(ship);
  }
  return inTheWay;
}
