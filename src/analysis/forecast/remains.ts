// Finds the objects by which a board with some added cells comes to differ from the board without them.
import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { difference } from '../../life/pattern/combine.ts';
import { cellsOf, roughPopulationOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import { CellMap } from '../census/cell-map.ts';
import { shifted } from '../census/clusters.ts';
import type { FoundObject } from '../census/describe.ts';
import { moves } from '../census/motion.ts';
import { liveCellsOnly } from '../environment.ts';
import { stateReader } from '../state-reader.ts';
import { constellationName } from './constellations.ts';
import type { GunFinder } from './guns.ts';
import { around, asFound, objectsOn, USUAL_PERIOD, type NearbyObject } from './nearby.ts';
import { areAlive, cellsAfter, standClear } from './presence.ts';
import { ScenarioRunner, type ScenarioState } from './scenarios.ts';
import type { TouchHistory } from './touches.ts';

/** A difference of more cells than this is not worth naming. */
const MAX_CHANGED_CELLS = 3000;
/**
 * The board without the added cells need not have settled, but its objects are listed only up to this many unknown
 * regions.
 */
const MAX_UNKNOWN_REGIONS = 8;
/**
 * A ship that is passing close to something cannot be told from it, so the result is read after each of these delays in
 * turn.
 */
const READING_DELAYS = [0, 12, 24];

/** Objects that only one of the two boards has in the end. */
export interface Remains<T = FoundObject> {
  /** New objects. */
  readonly made: readonly T[];
  /** Objects that are among the added cells now, and last. */
  readonly kept: readonly T[];
  /** Objects that are on the board now, and last only with the added cells. */
  readonly saved: readonly T[];
  /** Objects that are on the board now, and last only without the added cells. */
  readonly lost: readonly T[];
  /** The name of all the new objects together, if they have one. */
  readonly constellation?: string;
}

const cellsIn = (objects: readonly NearbyObject[]) => objects.flatMap(({ piece }) => piece.cells);

/**
 * Those of `objects` that were in a scene from `age` generations earlier. Checking their cells is not enough, since a
 * block lies within a beacon.
 */
function* presentIn(whole: Scene, age: number, objects: readonly NearbyObject[]): Job<NearbyObject[]> {
  const scene = liveCellsOnly(whole);
  const stateAt = stateReader(scene);
  const earlier = objects
    .map((object) => ({ object, cells: cellsAfter(object.piece.known, -age) }))
    .filter(({ cells }) => areAlive(cells, stateAt));
  const places = earlier.flatMap(({ cells }) => cells);
  const owners = new CellMap<NearbyObject>(scene.board);
  for (const owner of (yield* objectsOn(scene, places)) ?? [])
    for (const cell of owner.piece.cells) owners.set(cell, owner);
  return earlier.flatMap(({ object, cells }) => {
    const owner = owners.get(cells[0].x, cells[0].y);
    // An object is not recognised if something is going on close by, so then only its cells are checked.
    // Nor is one of a long period in the phases in which its parts are far apart.
    const isThere =
      owner && object.period <= USUAL_PERIOD ? owner.apgcode === object.apgcode : standClear(cells, stateAt, scene);
    return isThere ? object : [];
  });
}

const except = <T>(all: readonly T[], some: readonly T[]) => all.filter((each) => !some.includes(each));

/** The remains at one age, or null if the board with the added cells has not settled where the two differ. */
function* remainsAt(state: ScenarioState, start: ScenarioState): Job<Remains<NearbyObject> | null> {
  const { live, age } = state;
  const changed = difference(live.with, live.without);
  if (roughPopulationOf(changed) > MAX_CHANGED_CELLS) return null;
  const together = liveCellsOnly(state.with);
  const without = liveCellsOnly(state.without);
  const changedCells = cellsOf(changed);
  if (!(yield* objectsOn(together, changedCells, 0))) return null;
  // A new object may have only cells that both boards have. Then it is beside a change, or in an object that has one.
  const offsets = around({ x: 0, y: 0 }, 1);
  const near = changedCells.flatMap(({ x, y }) => shifted(offsets, x, y));
  const before = (yield* objectsOn(without, changedCells, MAX_UNKNOWN_REGIONS)) ?? [];
  const after = yield* objectsOn(together, [...changedCells, ...near, ...cellsIn(before)], 0);
  if (!after) return null;
  // A group that has changed may also hold objects that have not.
  const gained = except(after, yield* presentIn(state.without, 0, after));
  const gone = except(before, yield* presentIn(state.with, 0, before));
  const keptWhole = yield* presentIn(start.alone, age, gained);
  const held = liveCellsOnly(start.alone);
  // A still life within a larger stamp, such as a buckaroo's eater, is not new when the rest has been wrecked.
  const wasHeld = ({ kind, piece }: NearbyObject) =>
    kind === 'still life' && standClear(piece.cells, stateReader(held), held);
  const kept = gained.filter((object) => keptWhole.includes(object) || wasHeld(object));
  const saved = yield* presentIn(start.without, age, except(gained, kept));
  const lost = yield* presentIn(start.without, age, gone);
  return { made: except(gained, [...kept, ...saved]), kept, saved, lost };
}

/**
 * Whether any of the objects is soon whole again on the board without the added cells. An eater that is in the middle
 * of eating there would otherwise pass for saved.
 */
function* comeBack(objects: readonly NearbyObject[], state: ScenarioState, resources: Resources): Job<boolean> {
  if (objects.length === 0) return false;
  const runner = new ScenarioRunner(state, resources);
  for (const wait of READING_DELAYS.slice(1)) {
    const later = yield* runner.at(state.age + wait);
    if ((yield* presentIn(later.without, -wait, objects)).length > 0) return true;
  }
  return false;
}

interface RemainsReading<T = FoundObject> {
  readonly remains: Remains<T>;
  /** The state of the runs in which the objects are where `remains` has them. */
  readonly shown: ScenarioState;
}

function* lastReading(
  { checkpoints, last }: TouchHistory,
  resources: Resources,
): Job<RemainsReading<NearbyObject> | null> {
  const runner = new ScenarioRunner(last, resources);
  for (const wait of READING_DELAYS) {
    const shown = yield* runner.at(last.age + wait);
    const remains = yield* remainsAt(shown, checkpoints[0]);
    if (remains && !(yield* comeBack(remains.saved, shown, resources))) return { remains, shown };
  }
  return null;
}

const gainedIn = ({ made, kept, saved }: Remains<NearbyObject>) => [...made, ...kept, ...saved];

const tallyOf = ({ made, kept, saved }: Remains) =>
  JSON.stringify([made, kept, saved].map((objects) => objects.map(({ apgcode }) => apgcode).sort()));

/**
 * The remains at the end of the runs, or null if they have not settled. New ships are shown at the earliest checkpoint
 * with the same result, while they are still near.
 */
export function* remainsOf(history: TouchHistory, guns: GunFinder, resources: Resources): Job<RemainsReading | null> {
  const { checkpoints, last } = history;
  const [start] = checkpoints;
  const reading = yield* lastReading(history, resources);
  if (!reading) return null;
  let { remains, shown } = reading;
  // A gun is not the same cells from one period to the next, so one that was there from the start would pass for new.
  const gun = gainedIn(remains).find(({ kind }) => kind === 'gun');
  if (gun) {
    for (const scene of [start.alone, start.without])
      if ((yield* guns.gunsOn(scene, gun.rect, resources)).length > 0) return null;
  }
  const { made, lost } = remains;
  const stationary = cellsIn(made.filter((object) => !moves(object)));
  const constellation = yield* constellationName(stationary, made.filter(moves).length, liveCellsOnly(last.with).rule);
  for (const earlier of made.some(moves) ? checkpoints.slice(0, -1).reverse() : []) {
    const then = yield* remainsAt(earlier, start);
    if (!then || tallyOf(then) !== tallyOf(remains)) break;
    remains = then;
    shown = earlier;
  }
  return {
    remains: {
      made: remains.made.map(asFound),
      kept: remains.kept.map(asFound),
      saved: remains.saved.map(asFound),
      lost: lost.map(asFound),
      constellation,
    },
    shown,
  };
}
