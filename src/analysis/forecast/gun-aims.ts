// Tries a gun in each phase, and on each nearby lane, in which its ships meet those of a stream on the board.
import { greatestCommonDivisor, modulo } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import {
  centreOf,
  contains,
  grow,
  intersect,
  oneCell,
  rectAround,
  sameRect,
  type Cell,
  type Point,
  type Rect,
} from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { crop } from '../../life/pattern/combine.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import { areaOf, PLANE } from '../../life/topology/board.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { environmentOf, liveCellsOnly } from '../environment.ts';
import { gunOf, worksOn, type GunFinder } from './guns.ts';
import { FORECAST_GENERATIONS } from './horizon.ts';
import { laneOf, trackOf, type ShipTrack } from './lanes.ts';
import { sceneWithFit, type Fit } from './part-fitting.ts';
import { boxOf, middleAt, movedBy } from './placed.ts';
import { cellsAfter } from './presence.ts';
import { shortRunOf, type ScenarioState } from './scenarios.ts';
import { meetingOf, type StreamMeeting } from './stream-meetings.ts';
import { findStreams, isSteady, ShipFinder, spacingIn, stretchOf, type Stream } from './streams.ts';
import { contactOf, findTouches } from './touches.ts';

/** A gun's own ships are looked for this many cells round it, and for this long beyond three of its periods. */
const MOUTH_MARGIN = 32;
const MOUTH_GENERATIONS = 160;
/** Ships that fly head-on can touch if their lanes are this close. A gun that is twice as far off is moved in. */
const HEAD_ON_LANES = 6;
/** A touch this close to the gun is with the gun itself, and not with its stream. */
const GUN_CLEARANCE = 3;
const PICTURE_REACH = 18;

/** A gun, which is `phase` generations on from its age 0 when the board is at `generation`. */
export interface GunAim {
  readonly gun: PlacedBehaviour;
  readonly phase: number;
  readonly generation: bigint;
}

/** An aim at which the two streams meet. */
export interface GunFit extends Fit {
  readonly aim: GunAim;
  /** Where and when the first two ships touch. */
  readonly point: Point;
  readonly contactAge: number;
  /** The cells of the ships that are near that point, just before then. */
  readonly shipsAtContact: readonly Cell[];
  /** Null if the streams do not fall into a cycle. */
  readonly meeting: StreamMeeting | null;
}

/** The moves of a gun that are worth trying against one stream, and the generations that its ships fly to get there. */
interface Target {
  readonly stream: Stream;
  readonly shifts: readonly Point[];
  readonly flightAge: number;
}

const turnBetween = (a: ShipTrack, b: ShipTrack) => a.vx * b.vy - a.vy * b.vx;

/** Null unless the gun's `own` stream crosses a stream within a view, or flies straight at it. */
function targetOf(own: Stream, stream: Stream, view: Rect): Target | null {
  const ours = trackOf(own.ship);
  const theirs = trackOf(stream.ship);
  const mouthAge = stretchOf(own).from;
  const { from, until } = stretchOf(stream);
  const sideways = Math.abs(ours.vy) >= Math.abs(ours.vx) ? { x: 1, y: 0 } : { x: 0, y: 1 };
  const shiftBy = (cells: number) => ({ x: cells * sideways.x, y: cells * sideways.y });
  const turn = turnBetween(ours, theirs);
  if (Math.abs(turn) > 1e-9) {
    const gap = { ...ours, vx: theirs.x - ours.x, vy: theirs.y - ours.y };
    const ourAge = turnBetween(gap, theirs) / turn;
    const theirAge = turnBetween(gap, ours) / turn;
    const isCrossed = ourAge > mouthAge && theirAge >= from && theirAge <= until;
    const { x, y } = middleAt(own.ship, Math.round(ourAge));
    // Moving the gun by two cells does no more than another phase does.
    return isCrossed && contains(view, { x, y })
      ? { stream, shifts: [0, 1].map(shiftBy), flightAge: ourAge - mouthAge }
      : null;
  }
  const source = middleAt(stream.ship, from);
  const sourceAge = ((source.x - ours.x) * ours.vx + (source.y - ours.y) * ours.vy) / (ours.vx ** 2 + ours.vy ** 2);
  const isHeadOn = ours.vx * theirs.vx + ours.vy * theirs.vy < 0 && sourceAge > mouthAge;
  if (!isHeadOn || Math.abs(laneOf(ours, theirs)) > 2 * HEAD_ON_LANES) return null;
  const shifts = Array.from({ length: 6 * HEAD_ON_LANES + 1 }, (_, i) => i - 3 * HEAD_ON_LANES)
    .sort((a, b) => Math.abs(a) - Math.abs(b))
    .map(shiftBy)
    .filter(({ x, y }) => Math.abs(laneOf({ x: ours.x + x, y: ours.y + y }, theirs)) <= HEAD_ON_LANES);
  return { stream, shifts, flightAge: (sourceAge - mouthAge) / 2 };
}

/** The aims at the first of some steady streams that a gun's ships reach. The smallest moves are first. */
export function* listGunAims(
  scene: Scene,
  gun: PlacedBehaviour,
  { streams, view }: { streams: readonly Stream[]; view: Rect },
  resources: Resources,
): Job<GunAim[]> {
  const { period } = gun.behaviour;
  const alone = { ...liveCellsOnly(scene), board: PLANE, cells: patternOf(cellsAfter(gun, 0)) };
  const own = yield* findStreams(alone, grow(boxOf(gun), MOUTH_MARGIN), 3 * period + MOUTH_GENERATIONS, resources);
  const [target] = own
    .filter((ours) => isSteady(ours, PLANE))
    .flatMap((ours) =>
      streams.flatMap((stream) => (isSteady(stream, scene.board) && targetOf(ours, stream, view)) || []),
    )
    .sort((a, b) => a.flightAge - b.flightAge);
  if (!target) return [];
  const phaseCount = greatestCommonDivisor(period, spacingIn(target.stream, scene.board) ?? period);
  const phases = Array.from({ length: phaseCount }, (_, phase) => phase);
  return target.shifts.flatMap((by) =>
    phases.map((phase) => ({ gun: movedBy(gun, by), phase, generation: scene.generation })),
  );
}

function isOnBoard(cells: readonly Cell[], { board }: Scene): boolean {
  const box = rectAround(cells);
  return sameRect(intersect(box, areaOf(board) ?? box), box);
}

function* shipsRound(point: Point, { live, with: scene }: ScenarioState): Job<Cell[]> {
  const finder = new ShipFinder(environmentOf(liveCellsOnly(scene)));
  const cells: Cell[] = [];
  for (const pattern of [live.without, live.alone]) {
    const { ships } = yield* finder.split(cellsOf(crop(pattern, grow(oneCell(point), PICTURE_REACH))));
    cells.push(...ships.flatMap((ship) => cellsAfter(ship, 0)));
  }
  return cells;
}

/** Runs a board with a gun that is aimed. Null unless the first thing that the gun's ships touch is a ship. */
export function* fitGun(scene: Scene, aim: GunAim, finder: GunFinder, resources: Resources): Job<GunFit | null> {
  const { period } = aim.gun.behaviour;
  // The gun keeps its timing against a board that has run on since it was aimed.
  const phase = modulo(aim.phase + Number((scene.generation - aim.generation) % BigInt(period)), period);
  const cells = cellsAfter(aim.gun, phase);
  if (!isOnBoard(cells, scene)) return null;
  const placed = { cells, shipsInTheWay: [] };
  const scenarios = { without: scene, with: sceneWithFit(scene, placed), alone: { ...scene, cells: patternOf(cells) } };
  const touch = (yield* findTouches(scenarios, resources, { endsAtTouch: true })).touches.at(-1);
  const contact = touch && (yield* contactOf(touch, resources));
  if (contact?.target?.kind !== 'spaceship') return null;
  const point = centreOf(contact.rect);
  if (contains(grow(rectAround(cellsAfter(aim.gun, 0)), GUN_CLEARANCE), point)) return null;
  const meeting = yield* meetingOf(scenarios, contact, period, resources);
  const shipsAtContact = yield* shipsRound(point, contact.before);
  const fit = { ...placed, aim, point, contactAge: contact.after.age, shipsAtContact, meeting };
  if (!meeting) return { ...fit, isLasting: false };
  const universe = shortRunOf(scenarios.with, resources);
  yield* universe.advanceTo(scene.generation + BigInt(FORECAST_GENERATIONS));
  let isLasting = yield* worksOn(gunOf(aim.gun), universe, scene.generation - BigInt(phase));
  for (const gun of yield* finder.gunsOn(scene, point, resources))
    isLasting &&= yield* worksOn(gun, universe, scene.generation);
  return { ...fit, isLasting };
}

/** Lower is better: streams that stop each other and wreck nothing, then other cycles, and last those with no cycle. */
export function rankOf({ meeting, isLasting }: GunFit): number {
  if (!meeting) return 4;
  return (isLasting ? 0 : 2) + (meeting.leaving.length > 0 ? 1 : 0);
}
