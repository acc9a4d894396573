// Tells what comes of two streams that meet: whether they settle into a cycle, and which ships then leave.
import { modulo } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { centreOf, contains, grow, oneCell, type Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { crop, sameCells } from '../../life/pattern/combine.ts';
import type { Scene } from '../../life/scene.ts';
import { moves } from '../census/motion.ts';
import { liveCellsOnly } from '../environment.ts';
import { distanceBetween, distanceToSegment } from './distances.ts';
import { laneOf, trackOf } from './lanes.ts';
import { middleAt } from './placed.ts';
import { shortRunOf } from './scenarios.ts';
import { findStreams, isSteady, type Stream, type StreamShip } from './streams.ts';
import { objectBeside, type Contact } from './touches.ts';
import { headingOf, type ShipHeading } from './turning.ts';

/** How many generations a meeting has to fall into a cycle, and how long the cycle may be. */
const SETTLING_GENERATIONS = 240;
const LONGEST_CYCLE = 720;
/** The cells within this distance of the first touch must repeat. */
const MEETING_REACH = 24;
/** Ships are followed this many cells further, to see which of them get out. */
const LEAVING_MARGIN = 12;
/** The generations that a slow ship takes to get that far. */
const LEAVING_GENERATIONS = 192;
/** A ship whose lane is further than this from the first touch is only passing by. */
const MEETING_LANES = 20;

/** A stream that leaves a meeting. It has `count` ships in every cycle. */
export interface LeavingStream extends ShipHeading {
  readonly count: number;
}

/** A meeting that has fallen into a cycle of `period` generations. No stream leaves if the two stop each other. */
export interface StreamMeeting {
  readonly point: Point;
  readonly period: number;
  readonly leaving: readonly LeavingStream[];
}

/** Whether one of a stream's ships was last seen beyond the meeting at a point, and flying away from it. */
function hasLeft({ ship }: Stream, { delay, lastSeen }: StreamShip, point: Point): boolean {
  const distanceAt = (age: number) => distanceBetween(middleAt(ship, age - delay), point);
  const isOutside = !contains(grow(oneCell(point), MEETING_REACH), middleAt(ship, lastSeen - delay));
  return isOutside && distanceAt(lastSeen + ship.behaviour.period) > distanceAt(lastSeen);
}

/**
 * Reads the meeting that begins with a `contact` between a gun's ship and a ship on the board. `start` has the board
 * with the gun and without it. Null unless the board's ship is one of a steady stream, and the two fall into a cycle.
 */
export function* meetingOf(
  start: { with: Scene; without: Scene },
  contact: Contact,
  gunPeriod: number,
  resources: Resources,
): Job<StreamMeeting | null> {
  if (contact.after.age === 0 || !contact.target || !moves(contact.target)) return null;
  // The board's ship may have come to a reflector that is held with the gun, and not to one of the gun's ships.
  const own = yield* objectBeside(contact.spot, contact.before.alone);
  if (!own || !moves(own)) return null;
  const point = centreOf(contact.rect);
  const area = grow(oneCell(point), MEETING_REACH);
  const universe = shortRunOf(contact.after.with, resources);
  yield* universe.advanceTo(universe.generation + BigInt(SETTLING_GENERATIONS));
  const settled = universe.scene;
  const cellsIn = (scene: Scene) => crop(liveCellsOnly(scene).cells, area);
  let period = 0;
  do {
    period += gunPeriod;
    if (period > LONGEST_CYCLE) return null;
    yield* universe.advanceTo(settled.generation + BigInt(period));
  } while (!sameCells(cellsIn(universe.scene), cellsIn(settled)));

  const span = 3 * period + LEAVING_GENERATIONS;
  const { dx, dy } = contact.target;
  const isHit = ({ ship: { behaviour } }: Stream) => behaviour.dx === dx && behaviour.dy === dy;
  const before = yield* findStreams(start.without, area, contact.after.age + span, resources);
  if (!before.some((stream) => isHit(stream) && isSteady(stream, start.without.board))) return null;

  const nearby = yield* findStreams(settled, grow(area, LEAVING_MARGIN), span, resources);
  const streams = nearby.filter(({ ship }) => Math.abs(laneOf(point, trackOf(ship))) <= MEETING_LANES);
  // If a gun has been wrecked, the area may be still only because no ships come to it.
  const entersArea = (stream: Stream) =>
    stream.ships.some(
      ({ delay, firstSeen, lastSeen }) =>
        distanceToSegment(point, middleAt(stream.ship, firstSeen - delay), middleAt(stream.ship, lastSeen - delay)) <
        MEETING_REACH,
    );
  const incoming = streams.filter((stream) => isSteady(stream, settled.board) && entersArea(stream));
  if (!incoming.some(isHit) || incoming.length < 2) return null;
  const leaving: LeavingStream[] = [];
  for (const stream of streams) {
    const through = stream.ships.filter((ship) => hasLeft(stream, ship, point));
    const count = new Set(through.map(({ delay }) => modulo(delay, period))).size;
    if (count > 0) leaving.push({ ...(yield* headingOf(stream.ship.behaviour, settled)), count });
  }
  return {
    point,
    period,
    leaving: leaving.sort((a, b) => a.direction.localeCompare(b.direction) || a.count - b.count),
  };
}
