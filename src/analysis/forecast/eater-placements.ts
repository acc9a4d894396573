// The places and turns at which a still life would take a ship off the board, and survive.
import type { Resources } from '../../life/engines/engine.ts';
import { PatternError } from '../../life/errors.ts';
import {
  centreOf,
  contains,
  intersect,
  rectAround,
  type Cell,
  type Point,
  type Rect,
} from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { crop, sameCells, union } from '../../life/pattern/combine.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import { areaOf } from '../../life/topology/board.ts';
import type { Behaviour } from '../behaviour.ts';
import { shifted } from '../census/clusters.ts';
import { encodeStates } from '../census/codes.ts';
import type { Claim } from '../census/confirm.ts';
import { moves } from '../census/motion.ts';
import { symmetriesOf } from '../symmetries.ts';
import { environmentOf, influenceOf, liveCellsOnly } from '../environment.ts';
import { cellsAt, lastNear } from '../ash/bodies.ts';
import { ScratchEngine } from '../ash/scratch-engine.ts';
import { patchOf, pointsOf } from '../patch.ts';
import { aftermathOf } from './aftermath.ts';
import { approaches, bodyOf } from './approaches.ts';
import { shortRunOf } from './scenarios.ts';
import { GunFinder } from './guns.ts';
import { laneOf, trackOf } from './lanes.ts';
import { mealIn, survivesTo } from './meals.ts';
import { objectsOn } from './nearby.ts';
import { watchOver } from './watch.ts';

/** A gun may not have fired yet, so ships are looked for at each of these ages. */
const AGES = [0n, 24n, 48n, 96n, 144n];
/** How many periods of a ship's flight are tried, behind the last ship seen in a lane and ahead of the first. */
const BEHIND = 12;
const AHEAD = 60;
/** The nearest places on the nearest lanes are all tried. */
const NEAREST_LANES = 4;
const NEAREST_PLACES = 160;
/** If none of those catches every ship, it goes on within these limits, until it has enough that do. */
const MOST_LANES = 8;
const MOST_PLACES = 480;
const ENOUGH = 12;
const RECOVERY = 64;

/** The still life, turned and put in place. */
interface Place {
  readonly cells: readonly Cell[];
  /** The same for those that are turned alike. */
  readonly turn: number;
}

export interface EaterPlacement extends Place {
  /** What follows: every ship in its lane is caught, or one has already passed, or a gun is wrecked all the same. */
  readonly result: 'all caught' | 'one passed' | 'wreck';
}

interface Candidate extends Place {
  /** A ship should have come by this age. */
  readonly due: number;
}

/** A lane, by one of its ships. `hindmost` and `foremost` are the periods by which others were seen ahead of that one. */
interface Course extends Claim {
  hindmost: number;
  foremost: number;
}

/** Each lane that is flown in an area. */
function* coursesIn(scene: Scene, area: Rect, resources: Resources): Job<Course[]> {
  const universe = shortRunOf(scene, resources);
  const courses: Course[] = [];
  for (const age of AGES) {
    yield* universe.advanceTo(scene.generation + age);
    const now = liveCellsOnly(universe.scene);
    for (const { piece } of (yield* objectsOn(now, cellsOf(crop(now.cells, area)), Infinity, [2])) ?? []) {
      if (!moves(piece.known.behaviour)) continue;
      const track = trackOf(piece.known);
      const course = courses.find((known) => {
        const other = trackOf(known);
        return other.vx === track.vx && other.vy === track.vy && Math.abs(laneOf(track, other)) < 0.1;
      });
      if (!course) {
        courses.push({ ...piece.known, hindmost: 0, foremost: 0 });
        continue;
      }
      const { dx, dy } = course.behaviour;
      const first = trackOf(course);
      const lead = Math.round(((track.x - first.x) * dx + (track.y - first.y) * dy) / (dx * dx + dy * dy));
      course.hindmost = Math.min(course.hindmost, lead);
      // Later on, a ship is further ahead than any place needs to be.
      if (age === 0n) course.foremost = Math.max(course.foremost, lead);
    }
  }
  return courses;
}

/** Each different way to turn some cells, with their corner at the origin. */
function turnsOf(cells: readonly Cell[], scene: Scene): Cell[][] {
  const turned = symmetriesOf(scene.rule).map((orient) => cells.map((cell) => ({ ...cell, ...orient(cell) })));
  return [...new Map(turned.map((each) => [encodeStates(each), each])).values()].map((each) =>
    pointsOf({ ...patchOf(each), x: 0, y: 0 }),
  );
}

const standing = (cells: readonly Cell[]): Behaviour => ({
  isGun: false,
  period: 1,
  dx: 0,
  dy: 0,
  phases: [patchOf(cells)],
});

/** Where a still life must be, from a ship's own origin, to be all that is left of the two. */
function* offsetsThatEat(ship: Behaviour, still: readonly Cell[], dish: ScratchEngine): Job<Point[]> {
  const target = standing(still);
  const offsets = [] as Point[];
  const reach = influenceOf(dish.rule);
  for (const body of approaches(ship, target, reach)) {
    dish.load(patternOf([...still, ...cellsAt(body, 0)]));
    yield dish.advance(Math.ceil(lastNear(body, bodyOf(target), reach)) + RECOVERY);
    if (sameCells(dish.cells, patternOf(still))) offsets.push({ x: -body.x, y: -body.y });
  }
  return offsets;
}

function* candidatesOn(course: Course, turns: readonly Cell[][], open: Rect, dish: ScratchEngine): Job<Candidate[]> {
  const { x, y, behaviour, hindmost, foremost } = course;
  const candidates: Candidate[] = [];
  for (const [turn, turned] of turns.entries()) {
    for (const offset of yield* offsetsThatEat(behaviour, turned, dish)) {
      for (let laps = hindmost - BEHIND; laps <= foremost + AHEAD; laps++) {
        const cells = shifted(turned, x + offset.x + laps * behaviour.dx, y + offset.y + laps * behaviour.dy);
        const due = Number(AGES[AGES.length - 1]) + Math.max(0, laps - hindmost) * behaviour.period + RECOVERY;
        if (cells.every((cell) => contains(open, cell))) candidates.push({ cells, turn, due });
      }
    }
  }
  return candidates;
}

/** Tries a place on the real board, as the forecast does. Null unless it eats a ship there and survives. */
function* catchAt(
  { cells, turn, due }: Candidate,
  scene: Scene,
  guns: GunFinder,
  resources: Resources,
): Job<EaterPlacement | null> {
  const held = patternOf(cells);
  const worlds = {
    without: scene,
    with: { ...scene, cells: union(scene.cells, held) },
    alone: { ...scene, cells: held },
  };
  const eater = standing(cells);
  const watch = yield* watchOver(worlds, resources, { touchBy: due });
  const meal = yield* mealIn(watch, eater, resources);
  if (!meal || !moves(meal.prey) || !(yield* survivesTo(eater, watch.last, resources))) return null;
  const { hasPassed, wreck } = yield* aftermathOf(meal, watch, guns, resources);
  if (wreck) return { cells, turn, result: 'wreck' };
  return { cells, turn, result: hasPassed ? 'one passed' : 'all caught' };
}

/** Within `area`, nearest to `near` first. */
export function* findEaterPlacements(
  scene: Scene,
  still: readonly Cell[],
  { area, near }: { area: Rect; near: Point },
  resources: Resources,
  progress?: (share: number) => void,
): Job<EaterPlacement[]> {
  const living = liveCellsOnly(scene);
  const open = intersect(area, areaOf(scene.board) ?? area);
  const courses = yield* coursesIn(scene, open, resources);
  if (courses.length === 0)
    throw new PatternError('No spaceship to catch was found in view, now or over the next 144 generations.');
  const aside = (course: Claim) => Math.abs(laneOf(near, trackOf(course)));
  courses.sort((a, b) => aside(a) - aside(b));
  const distanceOf = ({ cells }: Place) => {
    const { x, y } = centreOf(rectAround(cells));
    return Math.hypot(x - near.x, y - near.y);
  };
  const nearestFirst = (a: Place, b: Place) => distanceOf(a) - distanceOf(b);
  const turns = turnsOf(still, living);
  const dish = new ScratchEngine(living.rule, resources, environmentOf(scene).parity);
  const guns = new GunFinder();
  const catches: EaterPlacement[] = [];
  const countOfClean = () => catches.filter(({ result }) => result === 'all caught').length;

  let waiting: Candidate[] = [];
  function* addLanes(from: number, to: number): Job {
    for (const course of courses.slice(from, to)) waiting.push(...(yield* candidatesOn(course, turns, open, dish)));
    waiting.sort(nearestFirst);
  }
  function* tryNearest(most: number, enough: number): Job {
    const tried = waiting.slice(0, most);
    waiting = waiting.slice(most);
    for (const [done, candidate] of tried.entries()) {
      if (countOfClean() >= enough) return;
      progress?.(done / tried.length);
      const found = yield* catchAt(candidate, scene, guns, resources);
      if (found) catches.push(found);
    }
  }

  yield* addLanes(0, NEAREST_LANES);
  yield* tryNearest(NEAREST_PLACES, Infinity);
  if (countOfClean() === 0) {
    yield* addLanes(NEAREST_LANES, MOST_LANES);
    yield* tryNearest(MOST_PLACES - NEAREST_PLACES, ENOUGH);
  }
  return catches.sort(nearestFirst);
}
