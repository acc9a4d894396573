// What some cells will do if they are put on a board: it is run with them and without them, and the two are compared.
import type { Resources } from '../../life/engines/engine.ts';
import { grow, oneCell, rectAround, type Cell, type Point, type Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { difference, sameCells, subtract, union } from '../../life/pattern/combine.ts';
import { cellsOf, roughPopulationOf } from '../../life/pattern/measure.ts';
import { EMPTY, type Pattern } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import { behaviourOf, type Behaviour } from '../behaviour.ts';
import { identityOf, type Found, type Identity } from '../census/describe.ts';
import { moves } from '../census/motion.ts';
import { stateReader } from '../state-reader.ts';
import { canRun, habitatOf, livingOf } from '../habitat.ts';
import { unwrapped } from '../measures/recurrence.ts';
import { patchOf } from '../patch.ts';
import { constellationName } from './constellations.ts';
import { areApart, contactBetween, Futures, momentOf, shortRunOf, type Moment, type Worlds } from './futures.ts';
import { HORIZON } from './horizon.ts';
import { isIntact, mealOf } from './meals.ts';
import { asFound, eachObjectOn, objectsOn, type Sighted } from './nearby.ts';

/** The first look, and the generations between the looks that trace a path. */
const [FIRST_LOOK, PATH_STRIDE] = [16, 4];
const MOST_PATH_CELLS = 20_000;
/** A difference of more cells than this is not worth naming. */
const MOST_CHANGED = 3000;
const EFFORT = { work: 300_000, longestPeriod: 64 };

export type Outcome =
  /** Nothing touches it, and it goes on as it does alone. */
  | { kind: 'misses' | 'stays' }
  /** The board is the same as without it from `at` on. */
  | { kind: 'vanishes' }
  /** It takes something away, recovers, and is still there at the end. */
  | { kind: 'eats'; prey: Found | null }
  | { kind: 'leaves'; made: readonly Found[]; lost: readonly Found[]; constellation?: string }
  | { kind: 'active' };

/** Its ages are counted from the board's generation. */
export interface Forecast {
  readonly generation: bigint;
  readonly looked: number;
  /** What the cells are, if they repeat. */
  readonly own: Identity | null;
  /** The ground that they cover until they touch something. */
  readonly path: Pattern;
  /** When the board first runs otherwise than the two would apart, where, and what was there. */
  readonly contact: { readonly age: number; readonly rect: Rect; readonly target: Found | null } | null;
  readonly outcome: Outcome;
  /** The cells that are alive at the age `at`, and would not have been. */
  readonly left: Pattern;
  readonly at: number;
}

function* ownBehaviour(alone: Scene): Job<Behaviour | null> {
  const living = livingOf(alone);
  if (!living.cells.root || roughPopulationOf(living.cells) > MOST_CHANGED) return null;
  const cells = cellsOf(unwrapped(living.cells, alone.board));
  if (!canRun(rectAround(cells), living.rule, EFFORT.work)) return null;
  return yield* behaviourOf(patchOf(cells), { ...habitatOf(living), ...EFFORT });
}

function* pathOf(alone: Scene, until: number, resources: Resources): Job<Pattern> {
  const universe = shortRunOf(alone, resources);
  const cells: Point[] = [];
  for (let age = PATH_STRIDE; age < until && cells.length < MOST_PATH_CELLS; age += PATH_STRIDE) {
    yield* universe.advanceTo(alone.generation + BigInt(age));
    for (const { x, y } of cellsOf(livingOf(universe.scene).cells)) cells.push({ x, y });
  }
  return patternOf(cells);
}

/** About how long the fastest ships take to get round a wrapped board. Lap after lap would only stripe it. */
const lapOf = ({ board }: Scene) =>
  board.kind === 'bounded' && board.wrap ? 2 * Math.min(board.width, board.height) : Infinity;

/** The places within `reach` of a cell, nearest first. */
function around({ x, y }: Point, reach: number): Point[] {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, i) => ({ x: (i % side) - reach, y: Math.floor(i / side) - reach }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .map((offset) => ({ x: x + offset.x, y: y + offset.y }));
}

function* contactAt(before: Moment, { live, age }: Moment): Job<Forecast['contact']> {
  const [spot] = cellsOf(difference(live.with, union(live.without, live.alone)));
  const scene = livingOf(before.without);
  const places = around(spot, Math.min(scene.rule.range, 8));
  for (const target of eachObjectOn(scene, places)) {
    if (target === null) break;
    const isHit = target?.piece.cells.some((cell) => places.some(({ x, y }) => x === cell.x && y === cell.y));
    if (target && isHit) return { age, rect: target.rect, target: asFound(target) };
    yield;
  }
  return { age, rect: grow(oneCell(spot), 1), target: null };
}

/** The objects that only one of the two boards has. Null if the board with the cells has not settled where they differ. */
function* changesIn({ live, ...worlds }: Moment): Job<{ made: Sighted[]; lost: Sighted[] } | null> {
  const changed = difference(live.with, live.without);
  if (roughPopulationOf(changed) > MOST_CHANGED) return null;
  const places = cellsOf(changed);
  const after = yield* objectsOn(livingOf(worlds.with), places, 0);
  if (!after) return null;
  const before = (yield* objectsOn(livingOf(worlds.without), places, 8)) ?? [];
  // A group that has changed may also hold objects that have not.
  const onlyHere = (objects: Sighted[], other: Scene) => {
    const stateAt = stateReader(livingOf(other));
    return objects.filter(({ piece }) => !piece.cells.every(({ x, y }) => stateAt(x, y)));
  };
  return { made: onlyHere(after, worlds.without), lost: onlyHere(before, worlds.with) };
}

/** Beside a gun, a ship is not told from it until it would have flown on a little. */
function* preyOf({ without, live }: Moment): Job<Found | null> {
  const [prey] = (yield* objectsOn(livingOf(without), cellsOf(subtract(live.without, live.with)), 0)) ?? [];
  return prey ? asFound(prey) : null;
}

const tallyOf = (objects: readonly Found[]) =>
  objects
    .map(({ apgcode }) => apgcode)
    .sort()
    .join();

/** `moments` are in order. Ships that are made are shown at the first of them that has the same result, while still near. */
function* whatIsLeft(moments: readonly Moment[]): Job<[Outcome, Moment]> {
  let shown = moments[moments.length - 1];
  const changes = yield* changesIn(shown);
  if (!changes) return [{ kind: 'active' }, shown];
  let { made } = changes;
  for (const earlier of made.some(moves) ? moments.slice(0, -1).reverse() : []) {
    const then = yield* changesIn(earlier);
    if (!then || tallyOf(then.made) !== tallyOf(made)) break;
    [shown, made] = [earlier, then.made];
  }
  const standing = made.flatMap((object): readonly Cell[] => (moves(object) ? [] : object.piece.cells));
  const constellation = yield* constellationName(standing, made.filter(moves).length, livingOf(shown.with).rule);
  return [{ kind: 'leaves', made: made.map(asFound), lost: changes.lost.map(asFound), constellation }, shown];
}

/** It looks twice as far each time, up to the horizon, for as long as `hasTime` says so. */
export function* foresee(worlds: Worlds, resources: Resources, hasTime = () => true, horizon = HORIZON): Job<Forecast> {
  const start = momentOf(worlds, 0);
  const futures = new Futures(start, resources);
  const moments = [start];
  let last = start;
  // Two boards that have become the same stay so, but for marks that may yet come to matter.
  while (last.age < horizon && (last === start || hasTime()) && !sameCells(last.with.cells, last.without.cells))
    moments.push((last = yield* futures.at(Math.min(horizon, Math.max(FIRST_LOOK, 2 * last.age)))));

  const behaviour = yield* ownBehaviour(worlds.alone);
  const stands = behaviour && !moves(behaviour) && !behaviour.isGun;
  const touched = moments.findIndex((moment) => !areApart(moment));
  const parting =
    touched < 0
      ? null
      : touched === 0
        ? [start, start]
        : yield* contactBetween(moments[touched - 1], moments[touched], resources);
  const known = {
    generation: worlds.with.generation,
    looked: last.age,
    own: behaviour && (yield* identityOf(behaviour, habitatOf(livingOf(worlds.alone)))),
    path: stands
      ? EMPTY
      : yield* pathOf(worlds.alone, parting?.[1].age ?? Math.min(last.age, lapOf(worlds.alone)), resources),
    contact: parting && (yield* contactAt(parting[0], parting[1])),
  };
  const ending = (outcome: Outcome, { live, age }: Moment): Forecast => ({
    ...known,
    outcome,
    left: subtract(live.with, live.without),
    at: age,
  });

  if (sameCells(last.live.with, last.live.without)) return ending({ kind: 'vanishes' }, last);
  if (!parting && behaviour && isIntact(behaviour, last)) return ending({ kind: stands ? 'stays' : 'misses' }, start);
  const meal = parting && stands && (yield* mealOf(behaviour, parting[1], last, resources));
  if (meal) return ending({ kind: 'eats', prey: known.contact?.target ?? (yield* preyOf(meal)) }, meal);
  return ending(...(yield* whatIsLeft(moments)));
}
