// Runs a board with some cells and without them, and notes when the cells and the board touch.
import type { Resources } from '../../life/engines/engine.ts';
import { grow, oneCell, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { difference, sameCells, subtract, union } from '../../life/pattern/combine.ts';
import { cellsOf, populationOf } from '../../life/pattern/measure.ts';
import { liveCellsOnly } from '../environment.ts';
import { areApart, Futures, momentOf, type Moment, type Scenarios } from './scenarios.ts';
import { FORECAST_GENERATIONS } from './horizon.ts';
import { around, eachObjectOn, type Sighted } from './nearby.ts';

/** How many generations an eater has to recover in. A touch that has not healed by then is the last to be noted. */
export const RECOVERY = 60;
const FIRST_LOOK = 16;
const GENERATIONS_BETWEEN_PAUSES = 32;

/** They touched after the one moment, and by the other. If the cells land on something, both are the start. */
export interface Touch {
  readonly apart: Moment;
  readonly touched: Moment;
}

export interface Watch {
  /** The start, and then moments twice as far on each time. */
  readonly moments: readonly Moment[];
  readonly last: Moment;
  readonly touches: readonly Touch[];
}

interface Limits {
  readonly horizon?: number;
  /** Asked each time before it looks twice as far. */
  readonly hasTime?: () => boolean;
  /** It gives up if nothing has touched by this age. */
  readonly touchBy?: number;
}

const shortfallOf = ({ live }: Moment) =>
  populationOf(live.without) + populationOf(live.alone) - populationOf(live.with);

/**
 * A touch can heal, as when one eater takes a glider that another would have had, so every generation is looked at.
 * The cells are counted at each, and compared only when the counts say that something has happened.
 */
export function* watchOver(worlds: Scenarios, resources: Resources, limits: Limits): Job<Watch> {
  const { horizon = FORECAST_GENERATIONS, hasTime = () => true, touchBy = Infinity } = limits;
  const start = momentOf(worlds, 0);
  const futures = new Futures(start, resources);
  const moments = [start];
  const touches: Touch[] = [];
  let apart = start;
  // It is not 0 where the cells lie on some of the board's.
  let usualShortfall = 0n;
  let touchedAt = Infinity;

  function compare(moment: Moment): void {
    if (moment.age > touchedAt + RECOVERY) return;
    if (areApart(moment)) {
      apart = moment;
      usualShortfall = shortfallOf(moment);
      touchedAt = Infinity;
    } else if (touchedAt === Infinity) {
      touches.push({ apart, touched: moment });
      touchedAt = moment.age;
    }
  }

  function* lookCloselyAt(age: number): Job {
    const shortfall = yield* futures.shortfallAt(age);
    const mayHaveTouched = touchedAt === Infinity && shortfall !== usualShortfall;
    const mayHaveHealed = touchedAt < Infinity && (shortfall === usualShortfall || shortfall === 0n);
    if (mayHaveTouched || mayHaveHealed) compare(yield* futures.at(age));
    if (age % GENERATIONS_BETWEEN_PAUSES === 0) yield;
  }

  compare(start);
  let last = start;
  // Two boards that have become the same stay so, but for marks that may yet come to matter.
  while (last.age < horizon && (last === start || hasTime()) && !sameCells(last.with.cells, last.without.cells)) {
    if (touches.length === 0 && last.age >= touchBy) break;
    const next = Math.min(horizon, Math.max(FIRST_LOOK, 2 * last.age));
    const canTouch = last.without.cells.root && last.alone.cells.root;
    for (let age = last.age + 1; canTouch && age < next && age <= touchedAt + RECOVERY; age++)
      yield* lookCloselyAt(age);
    last = yield* futures.at(next);
    moments.push(last);
    compare(last);
  }
  return { moments, last, touches };
}

/** The generations on either side of a touch, where it is, and what the board had there. */
export interface Contact {
  readonly before: Moment;
  readonly after: Moment;
  readonly rect: Rect;
  readonly target: Sighted | null;
}

function* narrowed({ apart, touched }: Touch, resources: Resources): Job<Touch> {
  while (touched.age - apart.age > 1) {
    // Going back takes new engines. The touch is nearly always in the last generation, so the looks crowd that end.
    const futures = new Futures(apart, resources);
    for (let gap = touched.age - apart.age; gap > 1; gap = touched.age - apart.age) {
      const moment = yield* futures.at(touched.age - Math.max(1, gap >> 2));
      if (!areApart(moment)) {
        touched = moment;
        break;
      }
      apart = moment;
    }
  }
  return { apart, touched };
}

export function* contactOf(touch: Touch, resources: Resources): Job<Contact> {
  const { apart: before, touched: after } = yield* narrowed(touch, resources);
  const { live } = after;
  const covered = after.age === 0 ? cellsOf(subtract(live.without, live.with)) : [];
  const spot = covered.at(0) ?? cellsOf(difference(live.with, union(live.without, live.alone)))[0];
  const scene = liveCellsOnly(before.without);
  const places = around(spot, Math.min(scene.rule.range, 8));
  for (const target of eachObjectOn(scene, places)) {
    if (target === null) break;
    const isHit = target?.piece.cells.some((cell) => places.some(({ x, y }) => x === cell.x && y === cell.y));
    if (target && isHit) return { before, after, rect: target.rect, target };
    yield;
  }
  return { before, after, rect: grow(oneCell(spot), 1), target: null };
}
