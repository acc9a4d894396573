// Runs a small group of cells on its own, to find whether it is a still life, an oscillator, a spaceship or a gun.
import type { Job } from '../life/jobs.ts';
import { clusters } from './census/clusters.ts';
import { canRun, interactionRangeOf, stepIn, type Environment } from './environment.ts';
import { patchHas, patchOf, pointsOf, sameShape, stepCost, type Patch } from './patch.ts';

export const MAX_PERIOD = 1024;
const LONGEST_SHIP_PERIOD = 32;
/** Cells that have spread this many ranges beyond twice their size are taken never to come back. */
const ESCAPE_RANGES = 64;
const WORK_BETWEEN_YIELDS = 200_000;

/**
 * What some cells do when left alone. After `period` they are back, moved by (dx, dy), or back and have fired ships.
 */
export interface Behaviour {
  readonly isGun: boolean;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** The cells in each generation of one period, starting with the cells as they are. */
  readonly phases: readonly Patch[];
}

/** When to give up: after stepping `work` cells, or at a period that is too long. */
export interface Effort {
  readonly work: number;
  readonly longestPeriod: number;
}

export interface Conditions extends Effort, Environment {
  /** Told the cost of each generation that is run. */
  readonly onWork?: (cost: number) => void;
}

/** Under an alternating B0 rule, nothing repeats after an odd number of generations. */
const canRepeat = ({ rule }: Environment, period: number) => rule.background !== 'alternating' || period % 2 === 0;

const isTooLarge = (patch: Patch, { rule, work }: Conditions) => rule.range > 1 && !canRun(patch, rule, work);

function* isShip(start: Patch, conditions: Conditions): Job<boolean> {
  let patch = start;
  for (let age = 0; age < LONGEST_SHIP_PERIOD && !isTooLarge(patch, conditions); age++) {
    patch = stepIn(patch, conditions, age);
    if (canRepeat(conditions, age + 1) && sameShape(patch, start)) return patch.x !== start.x || patch.y !== start.y;
    yield;
  }
  return false;
}

const holdsAll = (whole: Patch, part: Patch) => pointsOf(part).every((point) => patchHas(whole, point));

/** Whether all that `now` has beyond `start` is ships. */
function* addsOnlyShips(start: Patch, now: Patch, conditions: Conditions): Job<boolean> {
  const surplus = pointsOf(now).filter((point) => !patchHas(start, point));
  for (const group of clusters(surplus, interactionRangeOf(conditions.rule)))
    if (!(yield* isShip(patchOf(group), conditions))) return false;
  return true;
}

/**
 * The period of a gun, or null if cells are none. `now` is `span` generations on and contains all of `start`: its extra
 * cells must all be ships, and the next span must add more. The period may be a part of the span, since cells whose
 * stream lacks some ships come back only once new ships have filled just their places.
 */
function* gunPeriodOf(start: Patch, now: Patch, span: number, conditions: Conditions): Job<number | null> {
  const open = { ...conditions, walls: undefined };
  if (!(yield* addsOnlyShips(start, now, open))) return null;
  const returns = new Map<number, Patch>();
  let later = now;
  for (let age = 1; age <= span; age++) {
    if (isTooLarge(later, open)) return null;
    later = stepIn(later, open, age - 1);
    if (span % age === 0 && canRepeat(open, age) && holdsAll(later, start)) returns.set(age, later);
    yield;
  }
  const growth = later.population - now.population;
  if (growth <= 0 || !returns.has(span)) return null;
  for (const [age, patch] of returns) {
    const growsInStep = (patch.population - now.population) * span === growth * age;
    if (age < span && growsInStep && (yield* addsOnlyShips(start, patch, open))) return age;
  }
  return span;
}

/** Runs cells to find their behaviour. Returns null unless they were seen to come back exactly. */
export function* behaviourOf(start: Patch, conditions: Conditions): Job<Behaviour | null> {
  const { rule, work, longestPeriod } = conditions;
  const startPoints = pointsOf(start);
  const phases = [start];
  const escape = ESCAPE_RANGES * rule.range;
  for (let spent = 0, patch = start; spent < work && phases.length <= longestPeriod; phases.push(patch)) {
    if (isTooLarge(patch, conditions)) return null;
    const cost = stepCost(patch, rule);
    if ((spent % WORK_BETWEEN_YIELDS) + cost > WORK_BETWEEN_YIELDS) yield;
    spent += cost;
    conditions.onWork?.(cost);
    const period = phases.length;
    const next = stepIn(patch, conditions, period - 1);
    patch = next;
    if (!canRepeat(conditions, period)) continue;
    if (sameShape(next, start)) return { isGun: false, period, dx: next.x - start.x, dy: next.y - start.y, phases };
    const holdsStart = next.population > start.population && startPoints.every((point) => patchHas(next, point));
    const gunPeriod = holdsStart ? yield* gunPeriodOf(start, next, period, conditions) : null;
    if (gunPeriod) return { isGun: true, period: gunPeriod, dx: 0, dy: 0, phases: phases.slice(0, gunPeriod) };
    // Charge for the gun test, which under a rule where cells never die would run at every generation.
    if (holdsStart) spent += cost * LONGEST_SHIP_PERIOD;
    if (next.width > start.width * 2 + escape || next.height > start.height * 2 + escape) return null;
    // The cells have settled into a cycle that does not include the start.
    if (phases.some((phase, age) => canRepeat(conditions, age) && sameShape(next, phase))) return null;
  }
  return null;
}

/** The cells of a periodic object at any generation from 0 on. */
export function phaseAt({ phases, period, dx, dy }: Behaviour, generation: number): Patch {
  const phase = phases[generation % period];
  const cycles = Math.floor(generation / period);
  return { ...phase, x: phase.x + cycles * dx, y: phase.y + cycles * dy };
}
