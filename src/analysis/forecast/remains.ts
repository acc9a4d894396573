// The objects by which a board with some cells comes to differ from the board without them.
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
import { Futures, type Moment } from './scenarios.ts';
import type { GunFinder } from './guns.ts';
import { around, asFound, objectsOn, type Sighted } from './nearby.ts';
import { areAlive, cellsAfter, standClear } from './presence.ts';
import type { Watch } from './watch.ts';

/** A difference of more cells than this is not worth naming. */
export const MOST_CHANGED = 3000;
/** The board without the cells need not have settled, but its objects are listed only up to so many unknown regions. */
const MOST_UNKNOWN = 8;
/** A ship that is passing close to something cannot be told from it, so the end is read at these delays in turn. */
const READINGS = [0, 12, 24];

/** Objects that only one of the two boards has in the end. */
export interface Remains<T = FoundObject> {
  /** They are new. */
  readonly made: readonly T[];
  /** They are among the held cells now, and last. */
  readonly kept: readonly T[];
  /** They are on the board now, and last only with the held cells. */
  readonly saved: readonly T[];
  /** They are on the board now, and last only without them. */
  readonly lost: readonly T[];
  /** The name of all that is made, if it has one. */
  readonly constellation?: string;
}

const cellsIn = (objects: readonly Sighted[]) => objects.flatMap(({ piece }) => piece.cells);

/** Those of some objects that a scene had, `age` generations before. Their cells are not enough: a block lies within a beacon. */
function* presentIn(whole: Scene, age: number, objects: readonly Sighted[]): Job<Sighted[]> {
  const scene = liveCellsOnly(whole);
  const stateAt = stateReader(scene);
  const earlier = objects
    .map((object) => ({ object, cells: cellsAfter(object.piece.known, -age) }))
    .filter(({ cells }) => areAlive(cells, stateAt));
  const places = earlier.flatMap(({ cells }) => cells);
  const owners = new CellMap<Sighted>(scene.board);
  for (const owner of (yield* objectsOn(scene, places)) ?? [])
    for (const cell of owner.piece.cells) owners.set(cell, owner);
  return earlier.flatMap(({ object, cells }) => {
    const owner = owners.get(cells[0].x, cells[0].y);
    // With something going on close by, it is not recognised.
    const isThere = owner ? owner.apgcode === object.apgcode : standClear(cells, stateAt, scene);
    return isThere ? object : [];
  });
}

const except = <T>(all: readonly T[], some: readonly T[]) => all.filter((each) => !some.includes(each));

/** Null if the board with the cells has not settled where the two differ. */
function* remainsAt(moment: Moment, start: Moment): Job<Remains<Sighted> | null> {
  const { live, age } = moment;
  const changed = difference(live.with, live.without);
  if (roughPopulationOf(changed) > MOST_CHANGED) return null;
  const together = liveCellsOnly(moment.with);
  const without = liveCellsOnly(moment.without);
  const changedCells = cellsOf(changed);
  if (!(yield* objectsOn(together, changedCells, 0))) return null;
  // A new object may have only cells that both boards have. Then it is beside a change, or in an object that has one.
  const offsets = around({ x: 0, y: 0 }, 1);
  const near = changedCells.flatMap(({ x, y }) => shifted(offsets, x, y));
  const before = (yield* objectsOn(without, changedCells, MOST_UNKNOWN)) ?? [];
  const after = yield* objectsOn(together, [...changedCells, ...near, ...cellsIn(before)], 0);
  if (!after) return null;
  // A group that has changed may also hold objects that have not.
  const gained = except(after, yield* presentIn(moment.without, 0, after));
  const gone = except(before, yield* presentIn(moment.with, 0, before));
  const kept = yield* presentIn(start.alone, age, gained);
  const saved = yield* presentIn(start.without, age, except(gained, kept));
  const lost = yield* presentIn(start.without, age, gone);
  return { made: except(gained, [...kept, ...saved]), kept, saved, lost };
}

/** An eater on the board without the cells is not itself in the middle of a meal, and would pass for saved. */
function* comeBack(objects: readonly Sighted[], moment: Moment, resources: Resources): Job<boolean> {
  if (objects.length === 0) return false;
  const futures = new Futures(moment, resources);
  for (const wait of READINGS.slice(1)) {
    const later = yield* futures.at(moment.age + wait);
    if ((yield* presentIn(later.without, -wait, objects)).length > 0) return true;
  }
  return false;
}

interface Reading<T = FoundObject> {
  readonly remains: Remains<T>;
  /** The moment at which the objects are where `remains` has them. */
  readonly shown: Moment;
}

function* lastReading({ moments, last }: Watch, resources: Resources): Job<Reading<Sighted> | null> {
  const futures = new Futures(last, resources);
  for (const wait of READINGS) {
    const shown = yield* futures.at(last.age + wait);
    const remains = yield* remainsAt(shown, moments[0]);
    if (remains && !(yield* comeBack(remains.saved, shown, resources))) return { remains, shown };
  }
  return null;
}

const gainedIn = ({ made, kept, saved }: Remains<Sighted>) => [...made, ...kept, ...saved];

const tallyOf = ({ made, kept, saved }: Remains) =>
  JSON.stringify([made, kept, saved].map((objects) => objects.map(({ apgcode }) => apgcode).sort()));

/** Null if they have not settled. Ships that are made are shown at the first moment with the same result, while still near. */
export function* remainsOf(watch: Watch, guns: GunFinder, resources: Resources): Job<Reading | null> {
  const { moments, last } = watch;
  const [start] = moments;
  const reading = yield* lastReading(watch, resources);
  if (!reading) return null;
  let { remains, shown } = reading;
  // A gun is not the same cells from one period to the next, so one that was there from the start would pass for new.
  const gun = gainedIn(remains).find(({ kind }) => kind === 'gun');
  if (gun) {
    for (const scene of [start.alone, start.without])
      if ((yield* guns.gunsOn(scene, gun.rect, resources)).length > 0) return null;
  }
  const { made, lost } = remains;
  const standing = cellsIn(made.filter((object) => !moves(object)));
  const constellation = yield* constellationName(standing, made.filter(moves).length, liveCellsOnly(last.with).rule);
  for (const earlier of made.some(moves) ? moments.slice(0, -1).reverse() : []) {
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
