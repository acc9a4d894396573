// Lists the places at which a part, which is a still life or an oscillator, would eat or turn a stream if nothing else
// were near. `part-fitting.ts` then tries them on the real board.
import type { Resources } from '../../life/engines/engine.ts';
import { grow, intersect, sameRect, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import { areaOf } from '../../life/topology/board.ts';
import { canonicalCode, encodeStates } from '../census/codes.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { identityOf, type Identity } from '../census/describe.ts';
import { environmentOf, liveCellsOnly, type Environment } from '../environment.ts';
import { symmetriesOf } from '../symmetries.ts';
import { alignmentOf, boxOf, middleAt } from './placed.ts';
import { cellsAfter } from './presence.ts';
import {
  mismatchOf,
  movedReaction,
  ReactionRunner,
  turnedReaction,
  type Mismatch,
  type Reaction,
} from './reactions.ts';
import { spacingIn, stretchOf, type Stream } from './streams.ts';

/** Places are listed from this many generations of flight before the point at which a stream was first seen. */
const GENERATIONS_UPSTREAM = 48;

/** The reactions that have been found, by rule, part and ship. Finding them takes longest, so the caller keeps them. */
export type KnownReactions = Map<string, readonly Reaction[]>;

/** A reaction that has been turned and moved onto the lane of a stream. It may be moved along it by whole periods. */
export interface Way {
  readonly stream: Stream;
  readonly reaction: Reaction;
  /** The age at which the stream's `ship` touches the part. */
  readonly contactAge: number;
  /** Whether it eats a stream that the part could turn. A person who holds a reflector seldom wants that. */
  readonly isSpare: boolean;
}

/** A way, moved along its lane by so many `cycles` of the ship's period. */
export interface PartPlace {
  readonly way: Way;
  readonly cycles: number;
  /** The middle of the part, and the point at which ships touch it. */
  readonly middle: Point;
  readonly contact: Point;
}

/** A stream that a part could turn if its ships were spaced otherwise. It runs between two points. */
export interface MismatchedStream {
  readonly mismatch: Mismatch;
  readonly ship: Identity;
  readonly from: Point;
  readonly to: Point;
}

export interface PartPlaces {
  readonly places: readonly PartPlace[];
  readonly mismatches: readonly MismatchedStream[];
}

export function reactionAt({ way, cycles }: Pick<PartPlace, 'way' | 'cycles'>): Reaction {
  const { dx, dy } = way.stream.ship.behaviour;
  return movedReaction(way.reaction, { x: cycles * dx, y: cycles * dy });
}

export const turnsShips = ({ outputs }: Reaction): boolean => outputs.length > 0;

/** Each distinct way to lay one of some reactions on a stream. */
function waysOn(stream: Stream, reactions: readonly Reaction[], { rule }: Environment): Way[] {
  const ways = new Map<string, Way>();
  const { period, dx, dy } = stream.ship.behaviour;
  const canTurn = reactions.some(turnsShips);
  for (const original of reactions) {
    for (const orient of symmetriesOf(rule)) {
      const heading = orient({ x: original.ship.behaviour.dx, y: original.ship.behaviour.dy });
      if (heading.x !== dx || heading.y !== dy) continue;
      const turned = turnedReaction(original, orient);
      const alignment = alignmentOf(stream.ship, turned.ship);
      if (!alignment) continue;
      // Every way is moved to touch within the ship's first period, so that a symmetric part's copies coincide.
      const cycles = Math.floor((alignment.age + turned.contactAge) / period);
      const reaction = movedReaction(turned, { x: alignment.x - cycles * dx, y: alignment.y - cycles * dy });
      const contactAge = (alignment.age + turned.contactAge) % period;
      const cells = cellsAfter(reaction.part, reaction.contactAge);
      const key = `${contactAge} ${cells[0].x} ${cells[0].y} ${encodeStates(cells)}`;
      ways.set(key, { stream, reaction, contactAge, isSpare: canTurn && !turnsShips(reaction) });
    }
  }
  return [...ways.values()];
}

/** A way at each point of its stream's stretch at which the part is wholly in an area. */
function placesOf(way: Way, area: Rect): PartPlace[] {
  const { period, dx, dy } = way.stream.ship.behaviour;
  const { from, until } = stretchOf(way.stream);
  const box = boxOf(way.reaction.part);
  const touch = middleAt(way.reaction.ship, way.reaction.contactAge);
  const places: PartPlace[] = [];
  const first = Math.ceil((from - GENERATIONS_UPSTREAM - way.contactAge) / period);
  for (let cycles = first; way.contactAge + cycles * period <= until; cycles++) {
    const moved = { ...box, x: box.x + cycles * dx, y: box.y + cycles * dy };
    if (!sameRect(intersect(moved, area), moved)) continue;
    const middle = { x: moved.x + (moved.width - 1) / 2, y: moved.y + (moved.height - 1) / 2 };
    places.push({ way, cycles, middle, contact: { x: touch.x + cycles * dx, y: touch.y + cycles * dy } });
  }
  return places;
}

/** The places for a part on some streams in a view. Any reactions that had to be surveyed are added to `known`. */
export function* listPartPlaces(
  scene: Scene,
  part: PlacedBehaviour,
  { streams, view, known }: { streams: readonly Stream[]; view: Rect; known: KnownReactions },
  resources: Resources,
): Job<PartPlaces> {
  const environment = environmentOf(liveCellsOnly(scene));
  const { rule, parity } = environment;
  const runner = new ReactionRunner(environment, resources);
  // A large part may stick out of the view, but no part may stick out of the board.
  const { width, height } = boxOf(part);
  const widened = grow(view, Math.floor(Math.max(width, height) / 2));
  const area = intersect(widened, areaOf(scene.board) ?? widened);
  const partCode = streams.length > 0 ? yield* canonicalCode(part.behaviour, environment) : '';

  const places: PartPlace[][] = [];
  const mismatches: MismatchedStream[] = [];
  for (const stream of streams) {
    const shipCode = yield* canonicalCode(stream.ship.behaviour, environment);
    const key = [rule.text, rule.background === 'alternating' ? parity : 0, partCode, shipCode].join(' ');
    const reactions = known.get(key) ?? (yield* runner.survey(part, stream.ship));
    known.set(key, reactions);
    const spacing = spacingIn(stream, scene.board);
    const working = reactions.filter((reaction) => spacing === null || runner.keepsUp(reaction, spacing));
    places.push(...waysOn(stream, working, environment).map((way) => placesOf(way, area)));
    const turning = reactions.filter(turnsShips);
    if (spacing === null || turning.length === 0 || working.some(turnsShips)) continue;
    const { from, until } = stretchOf(stream);
    mismatches.push({
      mismatch: yield* mismatchOf(turning, spacing, runner),
      ship: yield* identityOf(stream.ship.behaviour, environment),
      from: middleAt(stream.ship, from),
      to: middleAt(stream.ship, until),
    });
  }
  return { places: places.flat(), mismatches };
}
