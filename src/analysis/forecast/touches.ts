// Runs a board with some added cells and without them, and notes when the cells and the board touch.
import type { Resources } from '../../life/engines/engine.ts';
import { grow, oneCell, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { difference, sameCells, subtract, union } from '../../life/pattern/combine.ts';
import { cellsOf, populationOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import { liveCellsOnly } from '../environment.ts';
import { FORECAST_GENERATIONS } from './horizon.ts';
import { around, eachObjectOn, type NearbyObject } from './nearby.ts';
import { areApart, ScenarioRunner, scenarioStateOf, type ScenarioState, type Scenarios } from './scenarios.ts';

/** How many generations an eater has to recover in. A touch that has not healed by then is the last to be noted. */
export const RECOVERY_GENERATIONS = 60;
const FIRST_CHECKPOINT = 16;
const GENERATIONS_BETWEEN_PAUSES = 32;

/**
 * The cells and the board touched after `apart`, and by `touched`. If the cells land on something, both are the start.
 */
export interface Touch {
  readonly apart: ScenarioState;
  readonly touched: ScenarioState;
}

export interface TouchHistory {
  /** The state at the start, and then at checkpoints twice as far on each time. */
  readonly checkpoints: readonly ScenarioState[];
  readonly last: ScenarioState;
  readonly touches: readonly Touch[];
}

interface RunLimits {
  readonly horizon?: number;
  /** Called each time before the run goes twice as far. It stops if this returns false. */
  readonly hasTime?: () => boolean;
  /** Whether the run ends at the first checkpoint after a touch that has not healed. */
  readonly endsAtTouch?: boolean;
}

const shortfallOf = ({ live }: ScenarioState) =>
  populationOf(live.without) + populationOf(live.alone) - populationOf(live.with);

/**
 * Runs the scenarios and lists the touches. A touch can heal, as when one eater takes a glider that another would have
 * had, so every generation is checked. The cells are counted at each, and compared only when the counts say that
 * something has happened.
 */
export function* findTouches(scenarios: Scenarios, resources: Resources, limits: RunLimits): Job<TouchHistory> {
  const { horizon = FORECAST_GENERATIONS, hasTime = () => true, endsAtTouch = false } = limits;
  const start = scenarioStateOf(scenarios, 0);
  const runner = new ScenarioRunner(start, resources);
  const checkpoints = [start];
  const touches: Touch[] = [];
  let apart = start;
  // The shortfall while the two are apart. It is above 0 where the added cells lie on some of the board's.
  let usualShortfall = 0n;
  let touchedAt = Infinity;

  function compare(state: ScenarioState): void {
    if (state.age > touchedAt + RECOVERY_GENERATIONS) return;
    if (areApart(state)) {
      apart = state;
      usualShortfall = shortfallOf(state);
      touchedAt = Infinity;
    } else if (touchedAt === Infinity) {
      touches.push({ apart, touched: state });
      touchedAt = state.age;
    }
  }

  function* checkGeneration(age: number): Job {
    const shortfall = yield* runner.shortfallAt(age);
    const mayHaveTouched = touchedAt === Infinity && shortfall !== usualShortfall;
    const mayHaveHealed = touchedAt < Infinity && (shortfall === usualShortfall || shortfall === 0n);
    if (mayHaveTouched || mayHaveHealed) compare(yield* runner.at(age));
    if (age % GENERATIONS_BETWEEN_PAUSES === 0) yield;
  }

  compare(start);
  let last = start;
  // Two boards that have become the same stay so. Markers are compared too, since they may yet come to matter.
  while (last.age < horizon && (last === start || hasTime()) && !sameCells(last.with.cells, last.without.cells)) {
    if (endsAtTouch && touchedAt < Infinity) break;
    const next = Math.min(horizon, Math.max(FIRST_CHECKPOINT, 2 * last.age));
    const canTouch = last.without.cells.root && last.alone.cells.root;
    for (let age = last.age + 1; canTouch && age < next && age <= touchedAt + RECOVERY_GENERATIONS; age++)
      yield* checkGeneration(age);
    last = yield* runner.at(next);
    checkpoints.push(last);
    compare(last);
  }
  return { checkpoints, last, touches };
}

/** The generations on either side of a touch, where it is, and what the board had there. */
export interface Contact {
  readonly before: ScenarioState;
  readonly after: ScenarioState;
  /** A cell at which the touch first shows. */
  readonly spot: Point;
  readonly rect: Rect;
  readonly target: NearbyObject | null;
}

/** Narrows a touch down to two consecutive generations. */
function* narrowed({ apart, touched }: Touch, resources: Resources): Job<Touch> {
  while (touched.age - apart.age > 1) {
    // Going back takes new engines. The touch is nearly always in the last generation, so the search leans to that end.
    const runner = new ScenarioRunner(apart, resources);
    for (let gap = touched.age - apart.age; gap > 1; gap = touched.age - apart.age) {
      const state = yield* runner.at(touched.age - Math.max(1, gap >> 2));
      if (!areApart(state)) {
        touched = state;
        break;
      }
      apart = state;
    }
  }
  return { apart, touched };
}

/** The object that has a cell within range of a spot. Null if there is none, or if it is not known. */
export function* objectBeside(spot: Point, whole: Scene): Job<NearbyObject | null> {
  const scene = liveCellsOnly(whole);
  const places = around(spot, Math.min(scene.rule.range, 8));
  for (const object of eachObjectOn(scene, places)) {
    if (object === null) break;
    const isBeside = object?.piece.cells.some((cell) => places.some(({ x, y }) => x === cell.x && y === cell.y));
    if (object && isBeside) return object;
    yield;
  }
  return null;
}

export function* contactOf(touch: Touch, resources: Resources): Job<Contact> {
  const { apart: before, touched: after } = yield* narrowed(touch, resources);
  const { live } = after;
  const covered = after.age === 0 ? cellsOf(subtract(live.without, live.with)) : [];
  const spot = covered.at(0) ?? cellsOf(difference(live.with, union(live.without, live.alone)))[0];
  const target = yield* objectBeside(spot, before.without);
  return { before, after, spot, rect: target?.rect ?? grow(oneCell(spot), 1), target };
}
