// Forecasts what some added cells, such as a stamp, will do on a board. The board is run with them and without them,
// and the two runs are compared.
import type { Resources } from '../../life/engines/engine.ts';
import type { Point, Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { sameCells, subtract } from '../../life/pattern/combine.ts';
import { cellsOf, populationOf, roughPopulationOf } from '../../life/pattern/measure.ts';
import { EMPTY, type Pattern } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import { PLANE } from '../../life/topology/board.ts';
import { phaseAt, type Behaviour } from '../behaviour.ts';
import { identityOf, type FoundObject, type Identity } from '../census/describe.ts';
import { moves } from '../census/motion.ts';
import { environmentOf, liveCellsOnly } from '../environment.ts';
import { pointsOf } from '../patch.ts';
import { stateReader } from '../state-reader.ts';
import { aftermathOf, type Aftermath } from './aftermath.ts';
import { firstCapture, survivesTo } from './captures.ts';
import { GunFinder, isCrowded } from './guns.ts';
import { HeldBehaviours } from './held-behaviours.ts';
import { FORECAST_GENERATIONS } from './horizon.ts';
import { asFound, objectsOn } from './nearby.ts';
import { cellsAfter, foldedOnto, standClear } from './presence.ts';
import { remainsOf, type Remains } from './remains.ts';
import { areApart, firstStateWhere, containsAll, shortRunOf, type ScenarioState, type Scenarios } from './scenarios.ts';
import { meetingOf, type StreamMeeting } from './stream-meetings.ts';
import { contactOf, RECOVERY_GENERATIONS, findTouches, type Contact, type TouchHistory } from './touches.ts';
import { turningOf, type Turning } from './turning.ts';
import { wreckOf, type Wreck } from './wrecks.ts';

/** The generations between the samples that trace a path. */
const PATH_STRIDE = 4;
/** How many generations a touch between sparks is given to heal. */
const SPARK_LIFE = 12;
const MAX_PATH_CELLS = 20_000;

type Vanishing =
  /** The cells die untouched, as they would alone. */
  | 'dies'
  /** The object that the cells hit eats them, and is whole afterwards. */
  | 'eaten by target'
  /** The cells are eaten by something that is not known, or not seen to be whole afterwards. */
  | 'eaten'
  /** The cells vanish in any other way: slowly, or by becoming what the board would have grown anyway. */
  | 'merges';

export type ForecastOutcome =
  /** Nothing touches the cells, and they go on as they do alone. */
  | { kind: 'misses' | 'stays' }
  /** The cells are touched, and yet in the end both they and the board are as they would be apart. */
  | { kind: 'grazes' }
  /** From the age `at` on, the board is the same as it would be without the cells. */
  | { kind: 'vanishes'; how: Vanishing }
  /** The cells eat an object, the `prey`, and recover. They are still there at the end, unless there is a wreck. */
  | ({ kind: 'eats'; prey: FoundObject } & Aftermath)
  /** The cells send on the first ships that come to them. A gun may be wrecked later all the same. */
  | ({ kind: 'turns'; wreck: Wreck | null } & Turning)
  /** The cells are a gun, whose stream falls into a cycle with another. */
  | ({ kind: 'meets'; wreck: Wreck | null } & StreamMeeting)
  | ({ kind: 'wrecks' } & Wreck)
  | ({ kind: 'leaves' } & Remains)
  | { kind: 'active' };

/** Every age in a forecast is counted from the board's `generation`. */
export interface Forecast {
  readonly generation: bigint;
  readonly generationsChecked: number;
  /** Whether a forecast that was given more time might say more. */
  readonly isCutShort: boolean;
  /** What the added cells are, if they repeat. */
  readonly identity: Identity | null;
  /** Whether the cells repeat on the plane, but not on this board even with nothing else on it. */
  readonly meetsEdge: boolean;
  /** The cells that they pass over until they touch something. */
  readonly path: Pattern;
  /**
   * When the added cells and the board first interact, where, and what was there. Of several touches, this is the one
   * that decides the outcome.
   */
  readonly contact: { readonly age: number; readonly rect: Rect; readonly target: FoundObject | null } | null;
  readonly outcome: ForecastOutcome;
  /** The cells that are alive at the age `at`, and would not have been. */
  readonly left: Pattern;
  readonly at: number;
}

interface ForecastOptions {
  readonly horizon?: number;
  /** The forecast looks twice as far each time, up to the horizon, for as long as this returns true. */
  readonly hasTime?: () => boolean;
  /**
   * A quick forecast does not look for wrecked guns on a crowded board, where each new place needs a census of its own.
   */
  readonly isQuick?: boolean;
  /** These two remember their answers, which spares the next forecast the work. */
  readonly guns?: GunFinder;
  readonly behaviours?: HeldBehaviours;
}

/** An outcome, with the contact that decided it and the state of the runs in which to show it. */
interface Conclusion {
  readonly outcome: ForecastOutcome;
  readonly contact: Contact | null;
  readonly shown: ScenarioState;
}

function* pathOf(alone: Scene, until: number, resources: Resources): Job<Pattern> {
  const universe = shortRunOf(alone, resources);
  const cells: Point[] = [];
  for (let age = PATH_STRIDE; age < until && cells.length < MAX_PATH_CELLS; age += PATH_STRIDE) {
    yield* universe.advanceTo(alone.generation + BigInt(age));
    for (const { x, y } of cellsOf(liveCellsOnly(universe.scene).cells)) cells.push({ x, y });
  }
  return patternOf(cells);
}

/** About how many generations the fastest ships take to get round a wrapped board. A path is drawn for only one lap. */
const lapOf = ({ board }: Scene) =>
  board.kind === 'bounded' && board.wrap ? 2 * Math.min(board.width, board.height) : Infinity;

const isStationary = (behaviour: Behaviour) => !moves(behaviour) && !behaviour.isGun;

/** Whether the cells, alone on the board, end as they would on the plane. */
function* ignoresEdges(behaviour: Behaviour, { checkpoints, last }: TouchHistory, resources: Resources): Job<boolean> {
  const { board } = last.alone;
  if (board.kind === 'plane' && !board.strip) return true;
  if (behaviour.isGun) {
    const cells = patternOf(pointsOf(behaviour.phases[0]));
    const onPlane = shortRunOf({ ...liveCellsOnly(checkpoints[0].alone), board: PLANE, cells }, resources);
    yield* onPlane.advanceTo(last.alone.generation);
    return populationOf(onPlane.scene.cells) === populationOf(last.live.alone);
  }
  const isWhole = ({ live, age }: ScenarioState) =>
    roughPopulationOf(live.alone) === phaseAt(behaviour, age).population;
  if (!checkpoints.every(isWhole)) return false;
  if (board.kind === 'bounded' && board.twist && moves(behaviour)) {
    // A ship's position after it has crossed a twist is not worked out, but it must still be a ship.
    const objects = yield* objectsOn(liveCellsOnly(last.alone), cellsOf(last.live.alone));
    return (objects ?? []).every(moves);
  }
  const expected = foldedOnto(board, cellsAfter({ x: 0, y: 0, behaviour }, last.age));
  return containsAll(expected, last.live.alone);
}

/** Works out how the added cells came to make no difference to the board. */
function* vanishing({ last, touches }: TouchHistory, resources: Resources): Job<Conclusion> {
  const touch = touches.at(-1);
  const contact = touch ? yield* contactOf(touch, resources) : null;
  const conclusion = (how: Vanishing): Conclusion => ({
    outcome: { kind: 'vanishes', how },
    contact,
    shown: last,
  });
  if (!contact) return conclusion(last.live.alone.root ? 'merges' : 'dies');
  const { before, after, target } = contact;
  const gone = yield* firstStateWhere(after, RECOVERY_GENERATIONS, resources, ({ live }) =>
    sameCells(live.with, live.without),
  );
  // Cells that would be dead by then anyway have not been eaten, nor have those that the board would have grown itself.
  if (!gone || after.age === 0 || areApart(gone)) return conclusion('merges');
  if (!target) return conclusion('eaten');
  const living = liveCellsOnly(gone.with);
  const survives = standClear(cellsAfter(target.piece.known, gone.age - before.age), stateReader(living), living);
  return conclusion(survives ? 'eaten by target' : 'eaten');
}

function* eating(
  eater: Behaviour,
  history: TouchHistory,
  guns: GunFinder,
  resources: Resources,
): Job<Conclusion | null> {
  const capture = yield* firstCapture(history, eater, resources);
  if (!capture) return null;
  const aftermath = yield* aftermathOf(capture, history, guns, resources);
  if (!aftermath.wreck && !(yield* survivesTo(eater, history.last, resources))) return null;
  return {
    outcome: { kind: 'eats', prey: asFound(capture.prey), ...aftermath },
    contact: capture.contact,
    shown: capture.over,
  };
}

/** Looks for a stream that the added cells turn or meet, and, if it is given `guns`, for a gun that they wreck. */
function* effectOnStreams(
  behaviour: Behaviour | null,
  contact: Contact,
  history: TouchHistory,
  guns: GunFinder | null,
  resources: Resources,
): Job<Conclusion | null> {
  const [start] = history.checkpoints;
  const wreck = guns && (yield* wreckOf(behaviour, contact, history, guns, resources));
  const turning =
    behaviour && isStationary(behaviour) ? yield* turningOf(behaviour, contact, history, resources) : null;
  if (turning) return { outcome: { kind: 'turns', ...turning, wreck }, contact, shown: start };
  const meeting = behaviour?.isGun ? yield* meetingOf(start, contact, behaviour.period, resources) : null;
  if (meeting) return { outcome: { kind: 'meets', ...meeting, wreck }, contact, shown: start };
  return wreck && { outcome: { kind: 'wrecks', ...wreck }, contact, shown: history.last };
}

/** `behaviour` is what the added cells do on the plane, and `steady` is the same if they also do it on this board. */
function* concludeFrom(
  history: TouchHistory,
  { behaviour, steady }: Record<'behaviour' | 'steady', Behaviour | null>,
  { guns, skipsWrecks }: { guns: GunFinder; skipsWrecks: boolean },
  resources: Resources,
): Job<Conclusion> {
  const { checkpoints, last, touches } = history;
  const [start] = checkpoints;
  if (sameCells(last.live.with, last.live.without)) return yield* vanishing(history, resources);
  if (steady && touches.length === 0)
    return { outcome: { kind: isStationary(steady) ? 'stays' : 'misses' }, contact: null, shown: start };
  const eaten = steady && isStationary(steady) ? yield* eating(steady, history, guns, resources) : null;
  if (eaten) return eaten;
  // Sparks that touch in every period may be doing so just as the run ends.
  const hasHealed = (yield* firstStateWhere(last, touches.length > 1 ? SPARK_LIFE : 0, resources, areApart)) !== null;
  const touch = touches.at(hasHealed ? 0 : -1);
  const contact = touch ? yield* contactOf(touch, resources) : null;
  if (steady && hasHealed) return { outcome: { kind: 'grazes' }, contact, shown: start };
  const effect = contact && (yield* effectOnStreams(behaviour, contact, history, skipsWrecks ? null : guns, resources));
  if (effect) return effect;
  const found = yield* remainsOf(history, guns, resources);
  if (!found) return { outcome: { kind: 'active' }, contact, shown: last };
  return { outcome: { kind: 'leaves', ...found.remains }, contact, shown: found.shown };
}

export function* computeForecast(
  scenarios: Scenarios,
  resources: Resources,
  options: ForecastOptions = {},
): Job<Forecast> {
  const { alone } = scenarios;
  const history = yield* findTouches(scenarios, resources, options);
  const { guns = new GunFinder(), behaviours = new HeldBehaviours(), horizon = FORECAST_GENERATIONS } = options;
  const skipsWrecks = options.isQuick === true && isCrowded(scenarios.without);
  const behaviour = yield* behaviours.of(alone);
  const steady = behaviour && (yield* ignoresEdges(behaviour, history, resources)) ? behaviour : null;
  const { outcome, contact, shown } = yield* concludeFrom(
    history,
    { behaviour, steady },
    { guns, skipsWrecks },
    resources,
  );
  const pathEnd = contact?.after.age ?? Math.min(history.last.age, lapOf(alone));
  return {
    generation: scenarios.with.generation,
    generationsChecked: history.last.age,
    isCutShort: outcome.kind !== 'vanishes' && (history.last.age < horizon || (skipsWrecks && contact !== null)),
    identity: behaviour && (yield* identityOf(behaviour, environmentOf(liveCellsOnly(alone)))),
    meetsEdge: behaviour !== steady,
    path: behaviour && isStationary(behaviour) ? EMPTY : yield* pathOf(alone, pathEnd, resources),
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
