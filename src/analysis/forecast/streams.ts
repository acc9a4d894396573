// Finds the streams of spaceships in an area by running the board, so a stream is found before any ship has flown it.
import { commonPeriod, greatestCommonDivisor, modulo } from '../../life/bits.ts';
import type { Resources } from '../../life/engines/engine.ts';
import { grow, rectAround, type Cell, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { crop } from '../../life/pattern/combine.ts';
import { cellsOf, roughPopulationOf } from '../../life/pattern/measure.ts';
import type { Scene } from '../../life/scene.ts';
import type { Board } from '../../life/topology/board.ts';
import { behaviourOf, type Behaviour } from '../behaviour.ts';
import { clusters, shifted } from '../census/clusters.ts';
import { encodeStates } from '../census/codes.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { moves } from '../census/motion.ts';
import { environmentOf, interactionRangeOf, liveCellsOnly, scaledWork, type Environment } from '../environment.ts';
import { patchOf } from '../patch.ts';
import { distanceToSegment } from './distances.ts';
import { FORECAST_GENERATIONS } from './horizon.ts';
import { advancedBy, ageWhenAt, middleAt } from './placed.ts';
import { shortRunOf } from './scenarios.ts';

const MAX_SHIP_CELLS = 100;
const SHIP_WORK = 12_000;
const LONGEST_SHIP_PERIOD = 32;
/** The generations between two looks at the board. It is even, so every look has the parity of the first. */
const SIGHTING_STRIDE = 24;
/** The search ends early in an area that has more cells than this, or has shown more shapes, since that is chaos. */
const MAX_CELLS = 5000;
const MAX_SHAPES = 1500;
const MAX_STREAMS = 8;
/** Ships are followed this many cells beyond a view, so that those at its edge are seen whole. */
const VIEW_MARGIN = 24;
/** A lane with this many ships is fed by something, and is not just crossed by the ships of a crash. */
const STEADY_SHIPS = 3;

/** Picks the spaceships out of some cells. Each shape is run once. */
export class ShipFinder {
  private readonly shapes = new Map<string, Behaviour | null>();

  constructor(private readonly environment: Environment) {}

  get shapeCount(): number {
    return this.shapes.size;
  }

  /** The ship that a group of cells is, or null if it is something else. */
  *shipOf(group: readonly Cell[]): Job<PlacedBehaviour | null> {
    const { rule } = this.environment;
    if (group.length > scaledWork(MAX_SHIP_CELLS, rule)) return null;
    const { x, y } = rectAround(group);
    const code = encodeStates(group);
    if (!this.shapes.has(code)) {
      const conditions = { ...this.environment, work: scaledWork(SHIP_WORK, rule), longestPeriod: LONGEST_SHIP_PERIOD };
      const found = yield* behaviourOf(patchOf(shifted(group, -x, -y)), conditions);
      this.shapes.set(code, found && moves(found) ? found : null);
    }
    const behaviour = this.shapes.get(code);
    return behaviour ? { x, y, behaviour } : null;
  }

  /** Splits cells into the ships that are clear of everything else, and the rest. */
  *split(cells: readonly Cell[], board?: Board): Job<{ ships: PlacedBehaviour[]; rest: Cell[] }> {
    const ships: PlacedBehaviour[] = [];
    const rest: Cell[][] = [];
    for (const group of clusters(cells, interactionRangeOf(this.environment.rule), board)) {
      const ship = yield* this.shipOf(group);
      if (ship) ships.push(ship);
      else rest.push(group);
    }
    return { ships, rest: rest.flat() };
  }
}

/** One ship of a stream. It is `delay` generations behind the stream's `ship`, and was seen between two ages. */
export interface StreamShip {
  readonly delay: number;
  readonly firstSeen: number;
  lastSeen: number;
}

/** The ships of one kind that fly along one lane. There may be only one. */
export interface Stream {
  /** One of the ships, taken back along its lane to age 0, even if it is made later. */
  readonly ship: PlacedBehaviour;
  /** The foremost ship is first. */
  readonly ships: StreamShip[];
}

function noteSighting(streams: Stream[], seen: PlacedBehaviour, age: number): void {
  for (const { ship, ships } of streams) {
    const ageThere = ageWhenAt(ship, seen);
    if (ageThere === null) continue;
    const delay = age - ageThere;
    const known = ships.findLast((each) => each.delay === delay);
    if (known) known.lastSeen = age;
    else ships.push({ delay, firstSeen: age, lastSeen: age });
    return;
  }
  streams.push({ ship: advancedBy(seen, -age), ships: [{ delay: 0, firstSeen: age, lastSeen: age }] });
}

/** The streams that pass through an area over the next `generations`. */
export function* findStreams(scene: Scene, area: Rect, generations: number, resources: Resources): Job<Stream[]> {
  const universe = shortRunOf(scene, resources);
  const finder = new ShipFinder(environmentOf(liveCellsOnly(scene)));
  const streams: Stream[] = [];
  for (let age = 0; age <= generations && finder.shapeCount < MAX_SHAPES; age += SIGHTING_STRIDE) {
    yield* universe.advanceTo(scene.generation + BigInt(age));
    const cells = crop(liveCellsOnly(universe.scene).cells, area);
    if (roughPopulationOf(cells) > MAX_CELLS) break;
    const { ships } = yield* finder.split(cellsOf(cells), scene.board);
    for (const ship of ships) noteSighting(streams, ship, age);
    yield;
  }
  for (const { ships } of streams) ships.sort((a, b) => a.delay - b.delay);
  return streams;
}

/** The stretch of its lane on which a stream was seen, as the ages at which its `ship` is at either end. */
export const stretchOf = ({ ships }: Stream): { from: number; until: number } => ({
  from: Math.min(...ships.map(({ firstSeen, delay }) => firstSeen - delay)),
  until: Math.max(...ships.map(({ lastSeen, delay }) => lastSeen - delay)),
});

/** The generations that a ship takes to come round a wrapped board to where it was. */
export function lapOf({ period, dx, dy }: Behaviour, board: Board): number {
  if (board.kind !== 'bounded' || !board.wrap) return Infinity;
  const cyclesRound = (side: number, step: number) => side / greatestCommonDivisor(side, Math.abs(step));
  return period * commonPeriod(cyclesRound(board.width, dx), cyclesRound(board.height, dy));
}

/** The delays of a stream's ships. One that comes round a wrapped board again is listed once. */
function delaysIn({ ship, ships }: Stream, board: Board): number[] {
  const lap = lapOf(ship.behaviour, board);
  const delays = ships.map(({ delay }) => delay);
  return lap === Infinity
    ? delays
    : delays.filter((delay, i) => !delays.slice(0, i).some((earlier) => modulo(delay - earlier, lap) === 0));
}

/** The least gap, in generations, among the first ships of a stream. Null if it has only one. */
export function spacingIn(stream: Stream, board: Board): number | null {
  const delays = delaysIn(stream, board).slice(0, STEADY_SHIPS + 1);
  return delays.length > 1 ? Math.min(...delays.slice(1).map((delay, i) => delay - delays[i])) : null;
}

export const isSteady = (stream: Stream, board: Board): boolean => delaysIn(stream, board).length >= STEADY_SHIPS;

/** The streams in a view that are worth snapping to. The nearest to a point are first. */
export function* streamsInView(scene: Scene, view: Rect, near: Point, resources: Resources): Job<Stream[]> {
  const all = yield* findStreams(scene, grow(view, VIEW_MARGIN), FORECAST_GENERATIONS, resources);
  // Where there is a steady stream, single ships that are not flying yet come from its crashes.
  const latestStart = all.some((stream) => isSteady(stream, scene.board)) ? 0 : Infinity;
  // Something that looks like a ship at only one moment may be part of an explosion.
  const isFlying = ({ ships }: Stream) =>
    ships.some(({ firstSeen, lastSeen }) => firstSeen <= latestStart && lastSeen > firstSeen);
  const distanceOf = (stream: Stream) => {
    const { from, until } = stretchOf(stream);
    return distanceToSegment(near, middleAt(stream.ship, from), middleAt(stream.ship, until));
  };
  return all
    .filter((stream) => isSteady(stream, scene.board) || isFlying(stream))
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, MAX_STREAMS);
}

/** A ship is seen only once it is clear of whatever made it, which may be this long after it was made. */
const UNSEEN_GENERATIONS = 2 * SIGHTING_STRIDE;

/** The ages, from 0 on, at which a stream's ships pass the point that its `ship` passes at the age `ageThere`. */
export const passingAges = ({ ships }: Stream, ageThere: number): number[] =>
  ships.flatMap(({ delay, firstSeen, lastSeen }) => {
    const age = ageThere + delay;
    return age >= Math.max(0, firstSeen - UNSEEN_GENERATIONS) && age <= lastSeen ? age : [];
  });
