import type { Rect } from '../life/geometry/geometry.ts';
import type { Job } from '../life/jobs.ts';
import type { Rule } from '../life/rules/rule.ts';
import { clusters, INFLUENCE } from './census/clusters.ts';
import { patchHas, patchOf, pointsOf, sameShape, stepPatch, type Patch } from './patch.ts';

export const MAX_PERIOD = 1024;
const LONGEST_SHIP_PERIOD = 32;
/** Cells that have spread this far beyond twice their size are not coming back. */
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

export interface Conditions extends Effort {
  readonly rule: Rule;
  readonly walls?: Rect;
}

function isShip(start: Patch, rule: Rule): boolean {
  let patch = start;
  for (let generation = 0; generation < LONGEST_SHIP_PERIOD; generation++) {
    patch = stepPatch(patch, rule);
    if (sameShape(patch, start)) return patch.x !== start.x || patch.y !== start.y;
  }
  return false;
}

/** `now` holds all of `start`. A gun's surplus is nothing but ships, and it does the same again. */
function firesShips(start: Patch, now: Patch, period: number, rule: Rule): boolean {
  const surplus = pointsOf(now).filter((point) => !patchHas(start, point));
  if (!clusters(surplus, INFLUENCE).every((group) => isShip(patchOf(group), rule))) return false;
  let later = now;
  for (let generation = 0; generation < period; generation++) later = stepPatch(later, rule);
  return later.population > now.population && pointsOf(start).every((point) => patchHas(later, point));
}

function shapeHash({ width, cells }: Patch): number {
  let hash = width;
  for (let i = 0; i < cells.length; i++) if (cells[i]) hash = Math.imul(hash ^ (hash >>> 15) ^ i, 0x2c1b3c6d);
  return hash;
}

/** Null unless the cells were seen to come back exactly. */
export function* behaviourOf(start: Patch, { rule, walls, work, longestPeriod }: Conditions): Job<Behaviour | null> {
  const startPoints = pointsOf(start);
  const phases = [start];
  const shapes = new Set<number>();
  for (let spent = 0, patch = start; spent < work && phases.length <= longestPeriod; phases.push(patch)) {
    const cost = (patch.width + 2) * (patch.height + 2);
    if ((spent % WORK_BETWEEN_YIELDS) + cost > WORK_BETWEEN_YIELDS) yield;
    spent += cost;
    const next = (patch = stepPatch(patch, rule, walls));
    const period = phases.length;
    if (sameShape(next, start)) return { isGun: false, period, dx: next.x - start.x, dy: next.y - start.y, phases };
    const holdsStart = next.population > start.population && startPoints.every((point) => patchHas(next, point));
    if (holdsStart && firesShips(start, next, period, rule)) return { isGun: true, period, dx: 0, dy: 0, phases };
    // In a rule where cells never die, that search would otherwise run for free at every generation.
    if (holdsStart) spent += cost * LONGEST_SHIP_PERIOD;
    if (next.width > start.width * 2 + ESCAPE || next.height > start.height * 2 + ESCAPE) return null;
    // It has settled into something else.
    if (shapes.size === shapes.add(shapeHash(next)).size) return null;
  }
  return null;
}

export const moves = ({ dx, dy }: Pick<Behaviour, 'dx' | 'dy'>): boolean => dx !== 0 || dy !== 0;

/** Any generation of something periodic. */
export function phaseAt({ phases, period, dx, dy }: Behaviour, generation: number): Patch {
  const phase = phases[generation % period];
  const laps = Math.floor(generation / period);
  return { ...phase, x: phase.x + laps * dx, y: phase.y + laps * dy };
}
