// Tells whether a stationary object turns the ships that come to it.
import type { Resources } from '../../life/engines/engine.ts';
import { centreOf } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import type { Scene } from '../../life/scene.ts';
import type { Behaviour } from '../behaviour.ts';
import { identityOf, type Identity } from '../census/describe.ts';
import { environmentOf, liveCellsOnly } from '../environment.ts';
import { directionOf, type Direction } from './compass.ts';
import { distanceBetween } from './distances.ts';
import { FORECAST_GENERATIONS } from './horizon.ts';
import { streamsPast } from './part-fitting.ts';
import { startAgesOf, tryPart } from './part-trials.ts';
import { advancedBy, atOrigin, boxOf, middleAt } from './placed.ts';
import { ReactionRunner } from './reactions.ts';
import type { Contact, TouchHistory } from './touches.ts';

/** A ship is the one that has made a touch if its middle is within this many cells, beyond its own size. */
const TOUCH_REACH = 2;

/** A kind of ship, and the way that it flies. */
export interface ShipHeading {
  readonly ship: Identity;
  readonly direction: Direction;
}

export interface Turning {
  readonly input: ShipHeading;
  readonly outputs: readonly ShipHeading[];
  /** Whether more ships than one come, and are turned. */
  readonly isStream: boolean;
  /** Whether the object is still whole at the end of the runs. */
  readonly survives: boolean;
}

export function* headingOf(ship: Behaviour, scene: Scene): Job<ShipHeading> {
  const identity = yield* identityOf(ship, environmentOf(liveCellsOnly(scene)));
  return { ship: identity, direction: directionOf(ship, scene.rule) };
}

/** Null unless the ship that makes a `contact`, and the next few of its stream, leave as other ships. */
export function* turningOf(
  behaviour: Behaviour,
  contact: Contact,
  { checkpoints: [start], last }: TouchHistory,
  resources: Resources,
): Job<Turning | null> {
  if (contact.after.age === 0) return null;
  const part = atOrigin(behaviour);
  const runner = new ReactionRunner(environmentOf(liveCellsOnly(start.with)), resources);
  // An even age has the parity of the start, which matters under rules with B0.
  const age = contact.before.age - (contact.before.age % 2);
  for (const stream of yield* streamsPast(start.without, part, FORECAST_GENERATIONS, resources)) {
    const { width, height } = boxOf(stream.ship);
    const isAtTouch = ({ delay }: { delay: number }) =>
      distanceBetween(middleAt(stream.ship, age - delay), centreOf(contact.rect)) <=
      Math.max(width, height) + TOUCH_REACH;
    const first = stream.ships.find(isAtTouch);
    const reaction =
      first && (yield* runner.reactionOf(advancedBy(part, age), advancedBy(stream.ship, age - first.delay)));
    if (!reaction || reaction.outputs.length === 0) continue;
    const startAges = startAgesOf(reaction, stream, start.with.board).filter((each) => each >= age);
    if (startAges[0] !== age) continue;
    const fate = yield* tryPart(start.with, reaction, startAges, { horizon: last.age, guns: [] }, resources);
    if (!fate) continue;
    const outputs: ShipHeading[] = [];
    for (const { ship } of reaction.outputs) outputs.push(yield* headingOf(ship.behaviour, start.with));
    const input = yield* headingOf(stream.ship.behaviour, start.with);
    return { input, outputs, isStream: startAges.length > 1, survives: fate !== 'broken' };
  }
  return null;
}
