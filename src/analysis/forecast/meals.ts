import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { sameCells, subtract } from '../../life/pattern/combine.ts';
import { phaseAt, type Behaviour } from '../behaviour.ts';
import { stateReader } from '../state-reader.ts';
import { livingOf } from '../habitat.ts';
import { pointsOf } from '../patch.ts';
import { Futures, holds, type Moment } from './futures.ts';

/** An eater has this long to recover, and is looked at so often meanwhile. */
const [RECOVERY, STRIDE] = [60, 4];

/** Whether the held cells are on the board just as they would be alone. */
export function isIntact(behaviour: Behaviour, { with: scene, age }: Moment): boolean {
  const stateAt = stateReader(livingOf(scene));
  return pointsOf(phaseAt(behaviour, age)).every(({ x, y, state = 1 }) => stateAt(x, y) === state);
}

/** The first moment in a stretch, `wait` generations after another, of which something is true. */
function* firstSo(
  from: Moment,
  wait: number,
  stride: number,
  resources: Resources,
  isSo: (moment: Moment) => boolean,
): Job<Moment | null> {
  const futures = new Futures(from, resources);
  for (let age = from.age + wait; age <= from.age + wait + RECOVERY; age += stride) {
    const moment = yield* futures.at(age);
    if (isSo(moment)) return moment;
  }
  return null;
}

/** Nothing has been added but the cells themselves, whole, and something has gone. */
const hasEaten = ({ live }: Moment) =>
  holds(live.with, live.alone) &&
  holds(live.without, subtract(live.with, live.alone)) &&
  !holds(live.with, live.without);

/** The moment at which something standing has eaten what touched it, if it harms nothing else and is still there at `last`. */
export function* mealOf(eater: Behaviour, contact: Moment, last: Moment, resources: Resources): Job<Moment | null> {
  const meal = yield* firstSo(contact, 0, STRIDE, resources, hasEaten);
  if (!meal || !(yield* firstSo(last, 0, STRIDE, resources, (moment) => isIntact(eater, moment)))) return null;
  // A bite out of a gun looks like a meal at first, so it is looked at again. On a small wrapped board, the gun that
  // has no eater is wrecked by then and is no measure, but the one that has comes back to what it was.
  const isHarmless =
    (yield* firstSo(meal, RECOVERY, STRIDE, resources, hasEaten)) ??
    (yield* firstSo(meal, 1, 1, resources, ({ live }) => sameCells(live.with, meal.live.with)));
  return isHarmless && meal;
}
