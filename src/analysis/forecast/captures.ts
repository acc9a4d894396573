// Tells whether a stationary object eats what touches it.
import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { sameCells, subtract, union } from '../../life/pattern/combine.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Behaviour } from '../behaviour.ts';
import { liveCellsOnly } from '../environment.ts';
import { stateReader } from '../state-reader.ts';
import { objectsOn, type NearbyObject } from './nearby.ts';
import { cellsAfter, foldedOnto, standClear, withoutCells } from './presence.ts';
import {
  areApart,
  firstStateWhere,
  ScenarioRunner,
  containsAll,
  scenarioStateOf,
  type ScenarioState,
} from './scenarios.ts';
import { contactOf, RECOVERY_GENERATIONS, type Contact, type TouchHistory } from './touches.ts';

/** An oscillator's spark may touch again and again, so only the first few touches are tried, and the last. */
const FIRST_TOUCHES = 3;
const STRIDE = 4;

/** One occasion on which an eater eats an object, the `prey`. */
export interface Capture {
  readonly contact: Contact;
  readonly prey: NearbyObject;
  /** The age at which the prey had the cells in `prey`, on the board without the eater. */
  readonly seenAt: number;
  /** The state of the runs at an age when the prey is gone and the eater is whole. */
  readonly over: ScenarioState;
}

/** Whether the added cells are on the board just as they would be alone. */
function isIntact(behaviour: Behaviour, { with: scene, age }: ScenarioState): boolean {
  const living = liveCellsOnly(scene);
  return standClear(cellsAfter({ x: 0, y: 0, behaviour }, age), stateReader(living), living);
}

/** Whether the eater is whole at the end. It may be in the middle of eating again, so it is given time to recover. */
export function* survivesTo(eater: Behaviour, last: ScenarioState, resources: Resources): Job<boolean> {
  return (yield* firstStateWhere(last, RECOVERY_GENERATIONS, resources, (state) => isIntact(eater, state))) !== null;
}

/**
 * Tests the object that was hit. It is eaten if the board becomes what it would be had that object been removed just
 * before the touch.
 */
function* captureOfTarget(eater: Behaviour, contact: Contact, resources: Resources): Job<Capture | null> {
  const { before, target } = contact;
  if (!target) return null;
  const lifted = scenarioStateOf({ ...before, without: withoutCells(before.with, target.piece.cells) }, before.age);
  const same = yield* firstStateWhere(lifted, RECOVERY_GENERATIONS, resources, ({ live }) =>
    sameCells(live.with, live.without),
  );
  if (!same || !isIntact(eater, same)) return null;
  const over = yield* new ScenarioRunner(before, resources).at(same.age);
  // If they are apart again, the target was only brushed, and something else has taken it.
  return areApart(over) ? null : { contact, prey: target, seenAt: before.age, over };
}

/**
 * Looks for an object that the board comes to lack. This finds a ship that was still too near its gun to be told from
 * it.
 */
function* captureOfMissing(eater: Behaviour, contact: Contact, resources: Resources): Job<Capture | null> {
  const runner = new ScenarioRunner(contact.after, resources);
  for (let wait = STRIDE; wait <= RECOVERY_GENERATIONS; wait += STRIDE) {
    const over = yield* runner.at(contact.after.age + wait);
    const { live } = over;
    if (!containsAll(union(live.without, live.alone), live.with) || !isIntact(eater, over)) continue;
    const missing = subtract(live.without, live.with);
    const objects = (yield* objectsOn(liveCellsOnly(over.without), cellsOf(missing), 0, [2])) ?? [];
    if (objects.length === 1 && sameCells(foldedOnto(over.with.board, objects[0].piece.cells), missing))
      return { contact, prey: objects[0], seenAt: over.age, over };
  }
  return null;
}

/** Finds the first time that a whole object touches the eater and is gone, with nothing else changed. */
export function* firstCapture({ touches }: TouchHistory, eater: Behaviour, resources: Resources): Job<Capture | null> {
  for (const touch of new Set([...touches.slice(0, FIRST_TOUCHES), ...touches.slice(-1)])) {
    if (touch.touched.age === 0) continue;
    const contact = yield* contactOf(touch, resources);
    const capture =
      (yield* captureOfTarget(eater, contact, resources)) ?? (yield* captureOfMissing(eater, contact, resources));
    if (capture) return capture;
  }
  return null;
}
