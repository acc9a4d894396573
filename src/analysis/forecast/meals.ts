// Whether something that stands still eats what touches it.
import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { sameCells, subtract, union } from '../../life/pattern/combine.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import type { Behaviour } from '../behaviour.ts';
import { liveCellsOnly } from '../environment.ts';
import { stateReader } from '../state-reader.ts';
import { areApart, firstMoment, Futures, holds, momentOf, type Moment } from './scenarios.ts';
import { objectsOn, type Sighted } from './nearby.ts';
import { cellsAfter, foldedOnto, standClear, withoutCells } from './presence.ts';
import { contactOf, RECOVERY, type Contact, type Watch } from './watch.ts';

/** An oscillator's spark may touch again and again, so only the first few touches are tried, and the last. */
const FIRST_TOUCHES = 3;
const STRIDE = 4;

export interface Meal {
  readonly contact: Contact;
  readonly prey: Sighted;
  /** The age at which the prey was as `prey` has it, on the board without the eater. */
  readonly seenAt: number;
  /** A moment at which the prey is gone and the eater is whole. */
  readonly over: Moment;
}

/** Whether the held cells are on the board just as they would be alone. */
function isIntact(behaviour: Behaviour, { with: scene, age }: Moment): boolean {
  const living = liveCellsOnly(scene);
  return standClear(cellsAfter({ x: 0, y: 0, behaviour }, age), stateReader(living), living);
}

/** It may be in the middle of another meal at that moment, so it is given time to recover. */
export function* survivesTo(eater: Behaviour, last: Moment, resources: Resources): Job<boolean> {
  return (yield* firstMoment(last, RECOVERY, resources, (moment) => isIntact(eater, moment))) !== null;
}

/** The target is eaten if the board becomes what it would be had the target been lifted off just before they touched. */
function* mealOfTarget(eater: Behaviour, contact: Contact, resources: Resources): Job<Meal | null> {
  const { before, target } = contact;
  if (!target) return null;
  const lifted = momentOf({ ...before, without: withoutCells(before.with, target.piece.cells) }, before.age);
  const same = yield* firstMoment(lifted, RECOVERY, resources, ({ live }) => sameCells(live.with, live.without));
  if (!same || !isIntact(eater, same)) return null;
  const over = yield* new Futures(before, resources).at(same.age);
  // If they are apart again, the target was only brushed, and something else has taken it.
  return areApart(over) ? null : { contact, prey: target, seenAt: before.age, over };
}

/** A ship is not told from its gun until it has flown on a little, so this looks for what the board comes to lack. */
function* mealOfMissing(eater: Behaviour, contact: Contact, resources: Resources): Job<Meal | null> {
  const futures = new Futures(contact.after, resources);
  for (let wait = STRIDE; wait <= RECOVERY; wait += STRIDE) {
    const over = yield* futures.at(contact.after.age + wait);
    const { live } = over;
    if (!holds(union(live.without, live.alone), live.with) || !isIntact(eater, over)) continue;
    const missing = subtract(live.without, live.with);
    const objects = (yield* objectsOn(liveCellsOnly(over.without), cellsOf(missing), 0, [2])) ?? [];
    if (objects.length === 1 && sameCells(foldedOnto(over.with.board, objects[0].piece.cells), missing))
      return { contact, prey: objects[0], seenAt: over.age, over };
  }
  return null;
}

/** The first time that a whole object touches the eater and is gone, with nothing else changed. */
export function* mealIn({ touches }: Watch, eater: Behaviour, resources: Resources): Job<Meal | null> {
  for (const touch of new Set([...touches.slice(0, FIRST_TOUCHES), ...touches.slice(-1)])) {
    if (touch.touched.age === 0) continue;
    const contact = yield* contactOf(touch, resources);
    const meal = (yield* mealOfTarget(eater, contact, resources)) ?? (yield* mealOfMissing(eater, contact, resources));
    if (meal) return meal;
  }
  return null;
}
