import type { Job } from '../life/jobs.ts';
import { clusters } from './census/clusters.ts';
import { canRun, influenceOf, stepIn, type Environment } from './environment.ts';
import { patchHas, patchOf, pointsOf, sameShape, stepCost, type Patch } from './patch.ts';

export const MAX_PERIOD = 1024;
const LONGEST_SHIP_PERIOD = 32;
/** Cells that have spread so many ranges beyond twice their size are not coming back. */
const ESCAPE = 64;
const WORK_BETWEEN_YIELDS = 200_000;

/** What some cells do when left alone: they come back, moved by (dx, dy), or come back and have fired ships. */
export interface Behaviour {
  readonly isGun: boolean;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** One period, starting with the cells as they are. */
  readonly phases: readonly Patch[];
}

/** When to give up: after stepping `work` cells, or at a period that is too long. */
export interface Effort {
  readonly work: number;
  readonly longestPeriod: number;
}

export interface Conditions extends Effort, Environment {}

/** Where empty space flickers, nothing is as it was after an odd number of generations. */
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

/** `now` holds all of `start`. A gun's surplus is nothing but ships, and it does the same again. */
function* firesShips(start: Patch, now: Patch, period: number, conditions: Conditions): Job<boolean> {
  const open = { ...conditions, walls: undefined };
  const surplus = pointsOf(now).filter((point) => !patchHas(start, point));
  for (const group of clusters(surplus, influenceOf(open.rule)))
    if (!(yield* isShip(patchOf(group), open))) return false;
  let later = now;
  for (let age = 0; age < period; age++) {
    if (isTooLarge(later, open)) return false;
    later = stepIn(later, open, age);
    yield;
  }
  return later.population > now.population && pointsOf(start).every((point) => patchHas(later, point));
}

/** Null unless the cells were seen to come back exactly. */
export function* behaviourOf(start: Patch, conditions: Conditions): Job<Behaviour | null> {
  const { rule, work, longestPeriod } = conditions;
  const startPoints = pointsOf(start);
  const phases = [start];
  const escape = ESCAPE * rule.range;
  for (let spent = 0, patch = start; spent < work && phases.length <= longestPeriod; phases.push(patch)) {
    if (isTooLarge(patch, conditions)) return null;
    const cost = stepCost(patch, rule);
    if ((spent % WORK_BETWEEN_YIELDS) + cost > WORK_BETWEEN_YIELDS) yield;
    spent += cost;
    const period = phases.length;
    const next = (patch = stepIn(patch, conditions, period - 1));
    if (!canRepeat(conditions, period)) continue;
    if (sameShape(next, start)) return { isGun: false, period, dx: next.x - start.x, dy: next.y - start.y, phases };
    const holdsStart = next.population > start.population && startPoints.every((point) => patchHas(next, point));
    if (holdsStart && (yield* firesShips(start, next, period, conditions)))
      return { isGun: true, period, dx: 0, dy: 0, phases };
    // In a rule where cells never die, that search would otherwise run for free at every generation.
    if (holdsStart) spent += cost * LONGEST_SHIP_PERIOD;
    if (next.width > start.width * 2 + escape || next.height > start.height * 2 + escape) return null;
    // It has settled into something else.
    if (phases.some((phase, age) => canRepeat(conditions, age) && sameShape(next, phase))) return null;
  }
  return null;
}

/** Any generation of something periodic. */
export function phaseAt({ phases, period, dx, dy }: Behaviour, generation: number): Patch {
  const phase = phases[generation % period];
  const laps = Math.floor(generation / period);
  return { ...phase, x: phase.x + laps * dx, y: phase.y + laps * dy };
}
