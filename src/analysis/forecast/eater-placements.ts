// Finds the positions and orientations at which a still life would eat a ship on the board, and survive.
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
import { cellsAt, lastNear } from '../ash/bodies.ts';
import { ScratchEngine } from '../ash/scratch-engine.ts';
import type { Behaviour } from '../behaviour.ts';
import { shifted } from '../census/clusters.ts';
import { encodeStates } from '../census/codes.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { moves } from '../census/motion.ts';
import { environmentOf, interactionRangeOf, liveCellsOnly } from '../environment.ts';
import { patchOf, pointsOf } from '../patch.ts';
import { symmetriesOf } from '../symmetries.ts';
import { aftermathOf } from './aftermath.ts';
import { approaches, bodyOf } from './approaches.ts';
import { firstCapture, survivesTo } from './captures.ts';
import { GunFinder } from './guns.ts';
import { laneOf, trackOf } from './lanes.ts';
import { objectsOn } from './nearby.ts';
import { shortRunOf } from './scenarios.ts';
import { findTouches } from './touches.ts';

/** A gun may not have fired yet, so ships are looked for at each of these ages. */
const AGES = [0n, 24n, 48n, 96n, 144n];
/** Positions are tried this many periods of flight behind the last ship seen in a lane, and ahead of the first. */
const PERIODS_BEHIND = 12;
const PERIODS_AHEAD = 60;
/** This many of the nearest positions, on this many of the nearest lanes, are always tried. */
const NEAREST_LANES = 4;
const NEAREST_POSITIONS = 160;
/** If none of those catches every ship, the search goes on within these limits, until it has enough that do. */
const MAX_LANES = 8;
const MAX_POSITIONS = 480;
const ENOUGH_PLACEMENTS = 12;
const RECOVERY_GENERATIONS = 64;

/** The still life, turned and put in position. */
interface EaterPosition {
  readonly cells: readonly Cell[];
  /** A number that is equal for positions with the same orientation. */
  readonly turn: number;
}

export interface EaterPlacement extends EaterPosition {
  /** What follows: every ship in the lane is caught, or one has already passed, or a gun is wrecked all the same. */
  readonly result: 'all caught' | 'one passed' | 'wreck';
}

interface CandidatePosition extends EaterPosition {
  /** The age by which a ship should have reached this position. */
  readonly due: number;
}

/** A lane, given by one of its ships. Others were seen from `hindmost` to `foremost` periods ahead of that one. */
interface Lane extends PlacedBehaviour {
  hindmost: number;
  foremost: number;
}

/** Finds each lane along which ships fly in an area. */
function* lanesIn(scene: Scene, area: Rect, resources: Resources): Job<Lane[]> {
  const universe = shortRunOf(scene, resources);
  const lanes: Lane[] = [];
  for (const age of AGES) {
    yield* universe.advanceTo(scene.generation + age);
    const now = liveCellsOnly(universe.scene);
    for (const { piece } of (yield* objectsOn(now, cellsOf(crop(now.cells, area)), Infinity, [2])) ?? []) {
      if (!moves(piece.known.behaviour)) continue;
      const track = trackOf(piece.known);
      const lane = lanes.find((known) => {
        const other = trackOf(known);
        return other.vx === track.vx && other.vy === track.vy && Math.abs(laneOf(track, other)) < 0.1;
      });
      if (!lane) {
        lanes.push({ ...piece.known, hindmost: 0, foremost: 0 });
        continue;
      }
      const { dx, dy } = lane.behaviour;
      const first = trackOf(lane);
      const lead = Math.round(((track.x - first.x) * dx + (track.y - first.y) * dy) / (dx * dx + dy * dy));
      lane.hindmost = Math.min(lane.hindmost, lead);
      // At later ages a ship is further ahead than any position needs to be.
      if (age === 0n) lane.foremost = Math.max(lane.foremost, lead);
    }
  }
  return lanes;
}

/** Each distinct orientation of some cells, with its corner at the origin. */
function turnsOf(cells: readonly Cell[], scene: Scene): Cell[][] {
  const turned = symmetriesOf(scene.rule).map((orient) => cells.map((cell) => ({ ...cell, ...orient(cell) })));
  return [...new Map(turned.map((each) => [encodeStates(each), each])).values()].map((each) =>
    pointsOf({ ...patchOf(each), x: 0, y: 0 }),
  );
}

const stillLifeOf = (cells: readonly Cell[]): Behaviour => ({
  isGun: false,
  period: 1,
  dx: 0,
  dy: 0,
  phases: [patchOf(cells)],
});

/** The offsets from a ship's origin at which a still life eats it, and is all that is left of the two. */
function* offsetsThatEat(ship: Behaviour, still: readonly Cell[], engine: ScratchEngine): Job<Point[]> {
  const target = stillLifeOf(still);
  const offsets = [] as Point[];
  const reach = interactionRangeOf(engine.rule);
  for (const body of approaches(ship, target, reach)) {
    engine.load(patternOf([...still, ...cellsAt(body, 0)]));
    yield engine.advance(Math.ceil(lastNear(body, bodyOf(target), reach)) + RECOVERY_GENERATIONS);
    if (sameCells(engine.cells, patternOf(still))) offsets.push({ x: -body.x, y: -body.y });
  }
  return offsets;
}

function* candidatesOn(
  lane: Lane,
  turns: readonly Cell[][],
  open: Rect,
  engine: ScratchEngine,
): Job<CandidatePosition[]> {
  const { x, y, behaviour, hindmost, foremost } = lane;
  const candidates: CandidatePosition[] = [];
  for (const [turn, turned] of turns.entries()) {
    for (const offset of yield* offsetsThatEat(behaviour, turned, engine)) {
      for (let cycles = hindmost - PERIODS_BEHIND; cycles <= foremost + PERIODS_AHEAD; cycles++) {
        const cells = shifted(turned, x + offset.x + cycles * behaviour.dx, y + offset.y + cycles * behaviour.dy);
        const due =
          Number(AGES[AGES.length - 1]) + Math.max(0, cycles - hindmost) * behaviour.period + RECOVERY_GENERATIONS;
        if (cells.every((cell) => contains(open, cell))) candidates.push({ cells, turn, due });
      }
    }
  }
  return candidates;
}

/**
 * Tries a position on the real board, as the forecast does. Null unless the still life eats a ship there and survives.
 */
function* tryPosition(
  { cells, turn, due }: CandidatePosition,
  scene: Scene,
  guns: GunFinder,
  resources: Resources,
): Job<EaterPlacement | null> {
  const added = patternOf(cells);
  const scenarios = {
    without: scene,
    with: { ...scene, cells: union(scene.cells, added) },
    alone: { ...scene, cells: added },
  };
  const eater = stillLifeOf(cells);
  const history = yield* findTouches(scenarios, resources, { touchBy: due });
  const capture = yield* firstCapture(history, eater, resources);
  if (!capture || !moves(capture.prey) || !(yield* survivesTo(eater, history.last, resources))) return null;
  const { hasPassed, wreck } = yield* aftermathOf(capture, history, guns, resources);
  if (wreck) return { cells, turn, result: 'wreck' };
  return { cells, turn, result: hasPassed ? 'one passed' : 'all caught' };
}

/** The placements of the still life `still` within `area`, nearest to `near` first. */
export function* findEaterPlacements(
  scene: Scene,
  still: readonly Cell[],
  { area, near }: { area: Rect; near: Point },
  resources: Resources,
  progress?: (share: number) => void,
): Job<EaterPlacement[]> {
  const living = liveCellsOnly(scene);
  const open = intersect(area, areaOf(scene.board) ?? area);
  const lanes = yield* lanesIn(scene, open, resources);
  if (lanes.length === 0)
    throw new PatternError('No spaceship to catch was found in view, now or over the next 144 generations.');
  const aside = (lane: PlacedBehaviour) => Math.abs(laneOf(near, trackOf(lane)));
  lanes.sort((a, b) => aside(a) - aside(b));
  const distanceOf = ({ cells }: EaterPosition) => {
    const { x, y } = centreOf(rectAround(cells));
    return Math.hypot(x - near.x, y - near.y);
  };
  const nearestFirst = (a: EaterPosition, b: EaterPosition) => distanceOf(a) - distanceOf(b);
  const turns = turnsOf(still, living);
  const engine = new ScratchEngine(living.rule, resources, environmentOf(scene).parity);
  const guns = new GunFinder();
  const placements: EaterPlacement[] = [];
  const countOfClean = () => placements.filter(({ result }) => result === 'all caught').length;

  let waiting: CandidatePosition[] = [];
  function* addLanes(from: number, to: number): Job {
    for (const lane of lanes.slice(from, to)) waiting.push(...(yield* candidatesOn(lane, turns, open, engine)));
    waiting.sort(nearestFirst);
  }
  function* tryNearest(most: number, enough: number): Job {
    const tried = waiting.slice(0, most);
    waiting = waiting.slice(most);
    for (const [done, candidate] of tried.entries()) {
      if (countOfClean() >= enough) return;
      progress?.(done / tried.length);
      const found = yield* tryPosition(candidate, scene, guns, resources);
      if (found) placements.push(found);
    }
  }

  yield* addLanes(0, NEAREST_LANES);
  yield* tryNearest(NEAREST_POSITIONS, Infinity);
  if (countOfClean() === 0) {
    yield* addLanes(NEAREST_LANES, MAX_LANES);
    yield* tryNearest(MAX_POSITIONS - NEAREST_POSITIONS, ENOUGH_PLACEMENTS);
  }
  return placements.sort(nearestFirst);
}
