// What some cells will do if they are put on a board: it is run with them and without them, and the two are compared.
import type { Resources } from '../../life/engines/engine.ts';
import { rectAround, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { sameCells, subtract } from '../../life/pattern/combine.ts';
import { cellsOf, populationOf, roughPopulationOf } from '../../life/pattern/measure.ts';
import { EMPTY, type Pattern } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import { PLANE } from '../../life/topology/board.ts';
import { behaviourOf, phaseAt, type Behaviour } from '../behaviour.ts';
import { identityOf, type FoundObject, type Identity } from '../census/describe.ts';
import { moves } from '../census/motion.ts';
import { canRun, environmentOf, liveCellsOnly } from '../environment.ts';
import { unwrapped } from '../measures/recurrence.ts';
import { patchOf, pointsOf } from '../patch.ts';
import { stateReader } from '../state-reader.ts';
import { aftermathOf, type Aftermath } from './aftermath.ts';
import { areApart, firstMoment, holds, shortRunOf, type Moment, type Scenarios } from './scenarios.ts';
import { GunFinder } from './guns.ts';
import { mealIn, survivesTo } from './meals.ts';
import { asFound, objectsOn } from './nearby.ts';
import { cellsAfter, foldedOnto, standClear } from './presence.ts';
import { MOST_CHANGED, remainsOf, type Remains } from './remains.ts';
import { contactOf, RECOVERY, watchOver, type Contact, type Watch } from './watch.ts';

/** The generations between the looks that trace a path. */
const PATH_STRIDE = 4;
/** How many generations a touch between sparks is given to heal. */
const SPARK_LIFE = 12;
const MOST_PATH_CELLS = 20_000;
const EFFORT = { work: 300_000, longestPeriod: 64 };

type Vanishing =
  /** Untouched, as it would alone. */
  | 'dies'
  /** The target is whole afterwards. */
  | 'eaten by target'
  /** By something that is not known, or not seen to be whole afterwards. */
  | 'eaten'
  /** In any other way: slowly, or by becoming what the board would have grown anyway. */
  | 'merges';

export type ForecastOutcome =
  /** Nothing touches it, and it goes on as it does alone. */
  | { kind: 'misses' | 'stays' }
  /** It is touched, and yet in the end both it and the board are as they would be apart. */
  | { kind: 'grazes' }
  /** The board is the same as without it from `at` on. */
  | { kind: 'vanishes'; how: Vanishing }
  /** It takes an object away and recovers. It is still there at the end, unless there is a wreck. */
  | ({ kind: 'eats'; prey: FoundObject } & Aftermath)
  | ({ kind: 'leaves' } & Remains)
  | { kind: 'active' };

/** Its ages are counted from the board's generation. */
export interface Forecast {
  readonly generation: bigint;
  readonly generationsChecked: number;
  /** What the cells are, if they repeat. */
  readonly identity: Identity | null;
  /** Whether they repeat on the plane, and do otherwise on this board even with nothing else on it. */
  readonly meetsEdge: boolean;
  /** The ground that they cover until they touch something. */
  readonly path: Pattern;
  /**
   * When the board runs otherwise than the two would apart, where, and what was there. Of several touches, it is the
   * one that decides the outcome.
   */
  readonly contact: { readonly age: number; readonly rect: Rect; readonly target: FoundObject | null } | null;
  readonly outcome: ForecastOutcome;
  /** The cells that are alive at the age `at`, and would not have been. */
  readonly left: Pattern;
  readonly at: number;
}

interface Options {
  readonly horizon?: number;
  /** It looks twice as far each time, up to the horizon, for as long as this says so. */
  readonly hasTime?: () => boolean;
  readonly guns?: GunFinder;
}

interface Verdict {
  readonly outcome: ForecastOutcome;
  readonly contact: Contact | null;
  readonly shown: Moment;
}

function* ownBehaviour(alone: Scene): Job<Behaviour | null> {
  const living = liveCellsOnly(alone);
  if (!living.cells.root || roughPopulationOf(living.cells) > MOST_CHANGED) return null;
  const cells = cellsOf(unwrapped(living.cells, alone.board));
  if (!canRun(rectAround(cells), living.rule, EFFORT.work)) return null;
  return yield* behaviourOf(patchOf(cells), { ...environmentOf(living), ...EFFORT });
}

function* pathOf(alone: Scene, until: number, resources: Resources): Job<Pattern> {
  const universe = shortRunOf(alone, resources);
  const cells: Point[] = [];
  for (let age = PATH_STRIDE; age < until && cells.length < MOST_PATH_CELLS; age += PATH_STRIDE) {
    yield* universe.advanceTo(alone.generation + BigInt(age));
    for (const { x, y } of cellsOf(liveCellsOnly(universe.scene).cells)) cells.push({ x, y });
  }
  return patternOf(cells);
}

/** About how long the fastest ships take to get round a wrapped board. Lap after lap would only stripe it. */
const lapOf = ({ board }: Scene) =>
  board.kind === 'bounded' && board.wrap ? 2 * Math.min(board.width, board.height) : Infinity;

const stands = (behaviour: Behaviour) => !moves(behaviour) && !behaviour.isGun;

/** Whether the cells, alone on the board, end as they would on the plane. */
function* ignoresEdges(behaviour: Behaviour, { moments, last }: Watch, resources: Resources): Job<boolean> {
  const { board } = last.alone;
  if (board.kind === 'plane' && !board.strip) return true;
  if (behaviour.isGun) {
    const cells = patternOf(pointsOf(behaviour.phases[0]));
    const onPlane = shortRunOf({ ...liveCellsOnly(moments[0].alone), board: PLANE, cells }, resources);
    yield* onPlane.advanceTo(last.alone.generation);
    return populationOf(onPlane.scene.cells) === populationOf(last.live.alone);
  }
  const isWhole = ({ live, age }: Moment) => roughPopulationOf(live.alone) === phaseAt(behaviour, age).population;
  if (!moments.every(isWhole)) return false;
  if (board.kind === 'bounded' && board.twist && moves(behaviour)) {
    // There is no telling where a ship is after it has crossed a twist, but it must still be a ship.
    const objects = yield* objectsOn(liveCellsOnly(last.alone), cellsOf(last.live.alone));
    return (objects ?? []).every(moves);
  }
  const expected = foldedOnto(board, cellsAfter({ x: 0, y: 0, behaviour }, last.age));
  return holds(expected, last.live.alone);
}

/** How the cells come to make no difference. */
function* vanishing({ last, touches }: Watch, resources: Resources): Job<Verdict> {
  const touch = touches.at(-1);
  const contact = touch ? yield* contactOf(touch, resources) : null;
  const verdict = (how: Vanishing): Verdict => ({
    outcome: { kind: 'vanishes', how },
    contact,
    shown: last,
  });
  if (!contact) return verdict(last.live.alone.root ? 'merges' : 'dies');
  const { before, after, target } = contact;
  const gone = yield* firstMoment(after, RECOVERY, resources, ({ live }) => sameCells(live.with, live.without));
  // What would be dead by then anyway has not been eaten, nor has what the board would have grown by itself.
  if (!gone || after.age === 0 || areApart(gone)) return verdict('merges');
  if (!target) return verdict('eaten');
  const living = liveCellsOnly(gone.with);
  const survives = standClear(cellsAfter(target.piece.known, gone.age - before.age), stateReader(living), living);
  return verdict(survives ? 'eaten by target' : 'eaten');
}

function* eating(eater: Behaviour, watch: Watch, guns: GunFinder, resources: Resources): Job<Verdict | null> {
  const meal = yield* mealIn(watch, eater, resources);
  if (!meal) return null;
  const aftermath = yield* aftermathOf(meal, watch, guns, resources);
  if (!aftermath.wreck && !(yield* survivesTo(eater, watch.last, resources))) return null;
  return { outcome: { kind: 'eats', prey: asFound(meal.prey), ...aftermath }, contact: meal.contact, shown: meal.over };
}

/** `steady` is what the cells do, if they repeat alone on this board. */
function* verdictOn(watch: Watch, steady: Behaviour | null, guns: GunFinder, resources: Resources): Job<Verdict> {
  const { moments, last, touches } = watch;
  const [start] = moments;
  if (sameCells(last.live.with, last.live.without)) return yield* vanishing(watch, resources);
  if (steady && touches.length === 0)
    return { outcome: { kind: stands(steady) ? 'stays' : 'misses' }, contact: null, shown: start };
  const eaten = steady && stands(steady) ? yield* eating(steady, watch, guns, resources) : null;
  if (eaten) return eaten;
  // Sparks that touch in every period may be doing so just as the look ends.
  const hasHealed = (yield* firstMoment(last, touches.length > 1 ? SPARK_LIFE : 0, resources, areApart)) !== null;
  const touch = touches.at(hasHealed ? 0 : -1);
  const contact = touch ? yield* contactOf(touch, resources) : null;
  if (steady && hasHealed) return { outcome: { kind: 'grazes' }, contact, shown: start };
  const found = yield* remainsOf(watch, guns, resources);
  if (!found) return { outcome: { kind: 'active' }, contact, shown: last };
  return { outcome: { kind: 'leaves', ...found.remains }, contact, shown: found.shown };
}

export function* computeForecast(worlds: Scenarios, resources: Resources, options: Options = {}): Job<Forecast> {
  const { alone } = worlds;
  const watch = yield* watchOver(worlds, resources, options);
  const behaviour = yield* ownBehaviour(alone);
  const steady = behaviour && (yield* ignoresEdges(behaviour, watch, resources)) ? behaviour : null;
  const { outcome, contact, shown } = yield* verdictOn(watch, steady, options.guns ?? new GunFinder(), resources);
  const pathEnd = contact?.after.age ?? Math.min(watch.last.age, lapOf(alone));
  return {
    generation: worlds.with.generation,
    generationsChecked: watch.last.age,
    identity: behaviour && (yield* identityOf(behaviour, environmentOf(liveCellsOnly(alone)))),
    meetsEdge: behaviour !== steady,
    path: behaviour && stands(behaviour) ? EMPTY : yield* pathOf(alone, pathEnd, resources),
    contact: contact && {
      age: contact.after.age,
      rect: contact.rect,
      target: contact.target && asFound(contact.target),
    },
    outcome,
    left: subtract(shown.live.with, shown.live.without),
    at: shown.age,
  };
}
