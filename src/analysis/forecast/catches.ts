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
import { habitatOf, influenceOf, livingOf } from '../habitat.ts';
import { cellsAt, lastNear } from '../lab/bodies.ts';
import { Dish } from '../lab/dish.ts';
import { patchOf, pointsOf } from '../patch.ts';
import { approaches, bodyOf } from './approaches.ts';
import { foresee } from './forecast.ts';
import { shortRunOf } from './futures.ts';
import { laneOf, trackOf } from './lanes.ts';
import { objectsOn } from './nearby.ts';

/** A gun may not have fired yet, so ships are looked for at each of these ages. */
const AGES = [0n, 24n, 48n, 96n, 144n];
const MOST_COURSES = 4;
/** How many periods of a ship's flight are tried, behind where it was seen and ahead. */
const [BEHIND, AHEAD] = [12, 60];
const MOST_TRIED = 160;
const RECOVERY = 64;

/** The still life, turned and put in place. */
export interface Catch {
  readonly cells: readonly Cell[];
  /** The same for those that are turned alike. */
  readonly turn: number;
}

/** One ship for each lane that is flown in an area. */
function* coursesIn(scene: Scene, area: Rect, resources: Resources): Job<Claim[]> {
  const universe = shortRunOf(scene, resources);
  const courses: Claim[] = [];
  for (const age of AGES) {
    yield* universe.advanceTo(scene.generation + age);
    const now = livingOf(universe.scene);
    for (const { piece } of (yield* objectsOn(now, cellsOf(crop(now.cells, area)), Infinity, [2])) ?? []) {
      if (!moves(piece.known.behaviour)) continue;
      const track = trackOf(piece.known);
      const isKnown = courses
        .map(trackOf)
        .some((other) => other.vx === track.vx && other.vy === track.vy && Math.abs(laneOf(track, other)) < 0.1);
      if (!isKnown) courses.push(piece.known);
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

/** Where a still life must be, from a ship's own origin, to be all that is left of the two. */
function* offsetsThatEat(ship: Behaviour, still: readonly Cell[], dish: Dish): Job<Point[]> {
  const target: Behaviour = { isGun: false, period: 1, dx: 0, dy: 0, phases: [patchOf(still)] };
  const [offsets, reach] = [[] as Point[], influenceOf(dish.rule)];
  for (const body of approaches(ship, target, reach)) {
    dish.load(patternOf([...still, ...cellsAt(body, 0)]));
    yield dish.advance(Math.ceil(lastNear(body, bodyOf(target), reach)) + RECOVERY);
    if (sameCells(dish.cells, patternOf(still))) offsets.push({ x: -body.x, y: -body.y });
  }
  return offsets;
}

/** Within `area`, nearest to `near` first. Each has been tried on the real board, by the forecast. */
export function* catchesFor(
  scene: Scene,
  still: readonly Cell[],
  { area, near }: { area: Rect; near: Point },
  resources: Resources,
  progress?: (share: number) => void,
): Job<Catch[]> {
  const living = livingOf(scene);
  const open = intersect(area, areaOf(scene.board) ?? area);
  const courses = yield* coursesIn(scene, open, resources);
  if (courses.length === 0)
    throw new PatternError('There is no spaceship here to catch, now or in the next 144 generations.');
  const aside = (course: Claim) => Math.abs(laneOf(near, trackOf(course)));
  const dish = new Dish(living.rule, resources, habitatOf(scene).parity);
  const candidates: Catch[] = [];
  for (const { x, y, behaviour } of courses.sort((a, b) => aside(a) - aside(b)).slice(0, MOST_COURSES)) {
    for (const [turn, cells] of turnsOf(still, living).entries()) {
      for (const offset of yield* offsetsThatEat(behaviour, cells, dish)) {
        for (let laps = -BEHIND; laps <= AHEAD; laps++) {
          const placed = shifted(cells, x + offset.x + laps * behaviour.dx, y + offset.y + laps * behaviour.dy);
          if (placed.every((cell) => contains(open, cell))) candidates.push({ cells: placed, turn });
        }
      }
    }
  }
  const distanceOf = ({ cells }: Catch) => {
    const { x, y } = centreOf(rectAround(cells));
    return Math.hypot(x - near.x, y - near.y);
  };
  const tried = candidates.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, MOST_TRIED);
  const catches: Catch[] = [];
  for (const [done, candidate] of tried.entries()) {
    progress?.(done / tried.length);
    const cells = patternOf(candidate.cells);
    const worlds = { without: scene, with: { ...scene, cells: union(scene.cells, cells) }, alone: { ...scene, cells } };
    if ((yield* foresee(worlds, resources)).outcome.kind === 'eats') catches.push(candidate);
  }
  return catches;
}
