// The construction tasks, which run in a worker on a copy of the board.
import { moves } from '../../analysis/census/motion.ts';
import { liveCellsOnly } from '../../analysis/environment.ts';
import { surveyCollisions, requirePeriodic, type CollisionSurvey } from '../../analysis/forecast/collisions.ts';
import { computeForecast, type Forecast } from '../../analysis/forecast/forecast.ts';
import type { GunFit } from '../../analysis/forecast/gun-aims.ts';
import { spacingOf, trackOf, type Spacing } from '../../analysis/forecast/lanes.ts';
import { eachObjectOn, objectsOn } from '../../analysis/forecast/nearby.ts';
import { sceneWithFit, type Fit } from '../../analysis/forecast/part-fitting.ts';
import type { Scenarios } from '../../analysis/forecast/scenarios.ts';
import { PatternError } from '../../life/errors.ts';
import type { Cell, Point, Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { crop, erase } from '../../life/pattern/combine.ts';
import { cellsOf, populationOf, rectOf } from '../../life/pattern/measure.ts';
import { pasted, type PasteOptions } from '../../life/pattern/paste.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import { placeOnBoard } from '../../life/topology/board.ts';
import { sceneAfter } from '../../life/universe.ts';
import type { BoardCopy, BoardInput, TaskContext, TaskSet } from '../../tasks/task.ts';
import {
  aimGun,
  behaviours,
  everyMeeting,
  fitParts,
  guns,
  heldObjectOf,
  planSnaps,
  refit,
  type SnapAction,
} from './worker/snap-tasks.ts';

const MOST_CELLS_LISTED = 100_000n;

/**
 * What a forecast is about: cells that would be stamped, a `moved` selection together with the `rest` of the board, or
 * a stamp that has snapped to the board as it was at some `generation`.
 */
export type Proposal =
  | { cells: Pattern; pasting?: PasteOptions }
  | { moved: BoardCopy; rest: BoardCopy }
  | { fit: Fit; action: SnapAction; generation: bigint };

/**
 * The stamp's `cells` and the `corner` of its frame, the selected `target` if there is one, the cell that the stamp is
 * `near`, and the part in view.
 */
interface EveryWayInput extends BoardInput {
  readonly cells: Pattern;
  readonly corner: Point;
  readonly target: Rect | null;
  readonly near: Point;
  readonly visible: Rect;
}

function listCells({ cells }: Scene): Cell[] {
  if (populationOf(cells) > MOST_CELLS_LISTED)
    throw new PatternError('That is too many cells for this: the limit is 100,000.');
  return cellsOf(cells);
}

const cropScene = (scene: Scene, rect: Rect): Scene => ({ ...scene, cells: crop(scene.cells, rect) });

/** Null if the proposal is a snap that no longer fits. */
function* scenariosFor(scene: Scene, proposal: Proposal, context: TaskContext): Job<Scenarios | null> {
  const { sceneOf } = context;
  if ('fit' in proposal) {
    const isFresh = proposal.generation === scene.generation;
    const fit = isFresh ? proposal.fit : yield* refit({ board: scene, action: proposal.action }, context);
    if (!fit) return null;
    // The ships that a snap removes are gone from both boards, so that the forecast is about the stamp.
    const without = sceneWithFit(scene, { ...fit, cells: [] });
    return { without, with: sceneWithFit(scene, fit), alone: { ...scene, cells: patternOf(fit.cells) } };
  }
  if ('moved' in proposal) {
    // Picked objects that lie across a wrapped edge are read in one piece.
    const whole = sceneOf(proposal.moved).cells;
    const box = rectOf(whole);
    const cells = box ? placeOnBoard(whole, box, scene.board) : whole;
    return { without: sceneOf(proposal.rest), with: scene, alone: { ...scene, cells } };
  }
  const { cells, pasting } = proposal;
  return { without: scene, with: { ...scene, cells: pasted(scene.cells, cells, pasting) }, alone: { ...scene, cells } };
}

/** Gives the selection's cells, or without a selection those of the nearest object in view. */
function* targetOf(scene: Scene, { target, near, visible }: EveryWayInput): Job<Cell[]> {
  const cells = listCells(cropScene(scene, target ?? visible));
  if (target) return cells;
  const distanceOf = ({ x, y }: Cell) => Math.hypot(x - near.x, y - near.y);
  cells.sort((a, b) => distanceOf(a) - distanceOf(b));
  for (const object of eachObjectOn(scene, cells)) {
    if (object) return [...object.piece.cells];
    yield;
  }
  throw new PatternError('There is nothing in view to aim at. Select a target, and then choose the spaceship.');
}

/**
 * Tries a spaceship against a target on every lane and in every phase, or a gun against a stream. A part is only
 * recognised, since the search for its snaps is under way already.
 */
function* everyWay(
  input: EveryWayInput,
  context: TaskContext,
): Job<{ collisions: CollisionSurvey } | { meetings: GunFit[] } | { isPart: true }> {
  const { sceneOf, resources, progress } = context;
  const scene = sceneOf(input.board);
  const living = liveCellsOnly(scene);
  const cells = listCells(liveCellsOnly({ ...scene, cells: input.cells }));
  const held = yield* heldObjectOf({ ...scene, cells: input.cells }, true);
  if (held?.behaviour.isGun) return { meetings: yield* everyMeeting(scene, held.behaviour, input, context) };
  if (held && !moves(held.behaviour)) return { isPart: true };
  const wrongKindText =
    'Every way can be tried for a spaceship, a still life, an oscillator or a gun, and this stamp is none of them.';
  if (!moves(yield* requirePeriodic(cells, living, wrongKindText))) return { isPart: true };
  const target = { ...living, cells: patternOf(yield* targetOf(living, input)) };
  return { collisions: yield* surveyCollisions(target, cells, resources, progress) };
}

/** Measures the spacing of the two spaceships in a rectangle. */
function* spacing({ board, rect }: BoardInput & { rect: Rect }, { sceneOf }: TaskContext): Job<Spacing> {
  const selected = liveCellsOnly(cropScene(sceneOf(board), rect));
  const ships = ((yield* objectsOn(selected, listCells(selected))) ?? []).filter(moves);
  if (ships.length !== 2)
    throw new PatternError(`Select exactly two gliders, or other spaceships. This selection has ${ships.length}.`);
  return spacingOf(trackOf(ships[0].piece.known), trackOf(ships[1].piece.known));
}

/**
 * Forecasts what a proposal would do to the board. It looks no further once it has taken `budgetMs`. A string says why
 * there is no forecast.
 */
function* forecast(
  { board, proposal, budgetMs, isQuick }: BoardInput & { proposal: Proposal; budgetMs: number; isQuick: boolean },
  context: TaskContext,
): Job<Forecast | string> {
  const { resources } = context;
  const scene = context.sceneOf(board);
  const scenarios = yield* scenariosFor(scene, proposal, context);
  if (!scenarios) return 'It does not fit here just now';
  const deadline = resources.now() + budgetMs;
  const hasTime = () => resources.now() < deadline;
  return yield* computeForecast(scenarios, resources, { hasTime, isQuick, guns, behaviours });
}

/**
 * Gives the next generation of the cells inside a rectangle, or of those outside it, as if the others were not there.
 */
function* stepPart(
  { board, rect, part }: BoardInput & { rect: Rect; part: 'inside' | 'outside' },
  { sceneOf, resources }: TaskContext,
): Job<Pattern> {
  const scene = sceneOf(board);
  const cells = part === 'inside' ? crop(scene.cells, rect) : erase(scene.cells, rect);
  const stepped = yield* sceneAfter({ ...scene, cells }, 1n, resources);
  return stepped.cells;
}

export const tasks = { forecast, everyWay, stepPart, spacing, planSnaps, fitParts, aimGun, refit } satisfies TaskSet;
