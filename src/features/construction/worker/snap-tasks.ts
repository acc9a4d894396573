// The tasks that find where a stamp snaps. The page calls them in short steps, and keeps what they have found.
import type { Behaviour } from '../../../analysis/behaviour.ts';
import { moves } from '../../../analysis/census/motion.ts';
import { environmentOf, liveCellsOnly } from '../../../analysis/environment.ts';
import { fitGun, listGunAims, rankOf, type GunAim, type GunFit } from '../../../analysis/forecast/gun-aims.ts';
import { GunFinder } from '../../../analysis/forecast/guns.ts';
import { HeldBehaviours } from '../../../analysis/forecast/held-behaviours.ts';
import { PartFitter, type Fit } from '../../../analysis/forecast/part-fitting.ts';
import {
  listPartPlaces,
  reactionAt,
  type KnownReactions,
  type PartPlace,
  type PartPlaces,
} from '../../../analysis/forecast/part-places.ts';
import { atOrigin } from '../../../analysis/forecast/placed.ts';
import type { Reaction } from '../../../analysis/forecast/reactions.ts';
import { isSteady, ShipFinder, streamsInView, type Stream } from '../../../analysis/forecast/streams.ts';
import { PatternError } from '../../../life/errors.ts';
import type { Point, Rect } from '../../../life/geometry/geometry.ts';
import type { Job } from '../../../life/jobs.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { cellsOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import type { Scene } from '../../../life/scene.ts';
import { PLANE } from '../../../life/topology/board.ts';
import type { BoardInput, TaskContext } from '../../../tasks/task.ts';

/** One step of a search takes about this long, so that the next can be for wherever the pointer is by then. */
const PART_STEP_MS = 40;
const GUN_STEP_MS = 400;
const MAX_CELLS_WITH_SHIPS = 1000;

/** These remember their answers, which spares later tasks in this worker the search. */
export const guns = new GunFinder();
export const behaviours = new HeldBehaviours();
const behavioursWithoutShips = new HeldBehaviours();

/** What a stamp that has snapped does: a part reacts with a stream, and a gun is aimed at one. */
export type SnapAction = { readonly reaction: Reaction } | { readonly aim: GunAim };

/**
 * What a stamp does alone, if it repeats. A reflector's file often has a ship on its way in, so if `mayDropShips`, a
 * stamp that is a part and some ships counts as the part.
 */
export function* heldObjectOf(
  stamp: Scene,
  mayDropShips: boolean,
): Job<{ behaviour: Behaviour; droppedShips: number } | null> {
  const alone = { ...liveCellsOnly(stamp), board: PLANE };
  const whole = yield* behaviours.of(alone);
  if (whole) return { behaviour: whole, droppedShips: 0 };
  if (!mayDropShips || roughPopulationOf(alone.cells) > MAX_CELLS_WITH_SHIPS) return null;
  const { ships, rest } = yield* new ShipFinder(environmentOf(alone)).split(cellsOf(alone.cells));
  const behaviour = ships.length > 0 ? yield* behavioursWithoutShips.of({ ...alone, cells: patternOf(rest) }) : null;
  return behaviour && !behaviour.isGun && !moves(behaviour) ? { behaviour, droppedShips: ships.length } : null;
}

interface PlanInput extends BoardInput {
  /** The stamp's cells, in its own frame. */
  readonly cells: Pattern;
  readonly mayDropShips: boolean;
  readonly view: Rect;
  readonly near: Point;
  readonly known: KnownReactions;
}

/** What there is to try for a stamp, on the board as it is at `generation`. */
export type SnapPlan = { readonly generation: bigint } & (
  | { readonly kind: 'none'; readonly reason?: string }
  | { readonly kind: 'gun'; readonly behaviour: Behaviour; readonly streams: readonly Stream[] }
  | ({ readonly kind: 'part'; readonly droppedShips: number; readonly known: KnownReactions } & PartPlaces)
);

export function* planSnaps(input: PlanInput, { sceneOf, resources }: TaskContext): Job<SnapPlan> {
  const { cells, mayDropShips, view, near, known } = input;
  const scene = sceneOf(input.board);
  const { generation } = scene;
  const held = yield* heldObjectOf({ ...scene, cells }, mayDropShips);
  if (!held || moves(held.behaviour)) return { kind: 'none', generation };
  const { behaviour, droppedShips } = held;
  const streams = scene.cells.root ? yield* streamsInView(scene, view, near, resources) : [];
  const steady = streams.filter((stream) => isSteady(stream, scene.board));
  if ((behaviour.isGun ? steady : streams).length === 0)
    return { kind: 'none', generation, reason: 'No spaceship or stream was found in view' };
  if (behaviour.isGun) return { kind: 'gun', generation, behaviour, streams: steady };
  try {
    const places = yield* listPartPlaces(scene, atOrigin(behaviour), { streams, view, known }, resources);
    return { kind: 'part', generation, droppedShips, known, ...places };
  } catch (error) {
    if (error instanceof PatternError) return { kind: 'none', generation, reason: error.message };
    throw error;
  }
}

/** Tries the first of some places, and as many more as there is time for. */
export function* fitParts(
  { board, places }: BoardInput & { places: readonly PartPlace[] },
  { sceneOf, resources }: TaskContext,
): Job<(Fit | null)[]> {
  const fitter = new PartFitter(sceneOf(board), guns, resources);
  const deadline = resources.now() + PART_STEP_MS;
  const fits: (Fit | null)[] = [];
  for (const place of places) {
    fits.push(yield* fitter.fit(reactionAt(place), place.way.stream));
    if (resources.now() > deadline) break;
    yield;
  }
  return fits;
}

interface AimInput extends BoardInput {
  readonly behaviour: Behaviour;
  /** Where the corner of the stamp's frame is. */
  readonly corner: Point;
  readonly streams: readonly Stream[];
  readonly view: Rect;
}

/** The best aim for a gun that is held at one place, of those that there is time to try. Null unless one has a cycle. */
export function* aimGun(input: AimInput, { sceneOf, resources }: TaskContext): Job<GunFit | null> {
  const scene = sceneOf(input.board);
  const deadline = resources.now() + GUN_STEP_MS;
  let best: GunFit | null = null;
  for (const aim of yield* listGunAims(scene, { ...input.corner, behaviour: input.behaviour }, input, resources)) {
    const fit = yield* fitGun(scene, aim, guns, resources);
    if (fit?.meeting && (!best || rankOf(fit) < rankOf(best))) best = fit;
    if ((best && rankOf(best) === 0) || resources.now() > deadline) break;
  }
  return best;
}

/** Every way in which a gun, with its frame's corner at about `corner`, meets a stream in view. The best are first. */
export function* everyMeeting(
  scene: Scene,
  behaviour: Behaviour,
  { corner, visible: view, near }: { corner: Point; visible: Rect; near: Point },
  { resources, progress }: TaskContext,
): Job<GunFit[]> {
  const streams = yield* streamsInView(scene, view, near, resources);
  const aims = yield* listGunAims(scene, { ...corner, behaviour }, { streams, view }, resources);
  const fits: GunFit[] = [];
  for (const [done, aim] of aims.entries()) {
    yield progress(done / aims.length);
    const fit = yield* fitGun(scene, aim, guns, resources);
    if (fit) fits.push(fit);
  }
  if (fits.length === 0)
    throw new PatternError("From here, this gun's ships meet no stream in view. Move or turn it so that they would.");
  return fits.sort((a, b) => rankOf(a) - rankOf(b));
}

/** Fits a snap to a board that has changed since the snap was found. Null if it no longer works there. */
export function* refit(
  { board, action }: BoardInput & { action: SnapAction },
  { sceneOf, resources }: TaskContext,
): Job<Fit | null> {
  const scene = sceneOf(board);
  if ('reaction' in action) return yield* new PartFitter(scene, guns, resources).refit(action.reaction);
  const fit = yield* fitGun(scene, action.aim, guns, resources);
  return fit?.meeting ? fit : null;
}
