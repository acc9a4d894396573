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

/**
 * Whether cells are a gun, given that `now` contains all of `start`: the extra cells must all be ships, and the next
 * period must add more.
 */
function* firesShips(start: Patch, now: Patch, period: number, conditions: Conditions): Job<boolean> {
  const open = { ...conditions, walls: undefined };
  const surplus = pointsOf(now).filter((point) => !patchHas(start, point));
  for (const group of clusters(surplus, interactionRangeOf(open.rule)))
    if (!(yield* isShip(patchOf(group), open))) return false;
  let later = now;
  for (let age = 0; age < period; age++) {
    if (isTooLarge(later, open)) return false;
    later = stepIn(later, open, age);
    yield;
  }
  return later.population > now.population && pointsOf(start).every((point) => patchHas(later, point));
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
    if (holdsStart && (yield* firesShips(start, next, period, conditions)))
      return { isGun: true, period, dx: 0, dy: 0, phases };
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
