// Helpers for running a few cells apart from their board, as the census and the forecast do.
import type { Cell, Rect, Size } from '../life/geometry/geometry.ts';
import { mapStates } from '../life/pattern/states.ts';
import { WALL } from '../life/rules/next-state.ts';
import { withoutMarkerStates } from '../life/rules/parse-rule.ts';
import { hasMarkerStates, type Rule } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import { patchOf, pointsOf, stepCost, stepPatch, type Patch } from './patch.ts';

/** A marker state that, next to a wall, prevents one birth. Super's states from 14 up do the same. */
const BLOCKING_MARKER = 8;

/** The surroundings in which some cells are run on their own. */
export interface Environment {
  readonly rule: Rule;
  /** The parity of the generation that the cells start in, which matters under an alternating B0 rule. */
  readonly parity: number;
  /** The rectangle within a board's dead edges. */
  readonly walls?: Rect;
  /** The wall cells of a History or Super rule, which are no part of any object. */
  readonly wallCells?: readonly Cell[];
}

export const environmentOf = ({ rule, generation }: Scene): Environment => ({ rule, parity: Number(generation & 1n) });

/** Under History and Super, the scene's live cells under the plain rule. Any other scene is returned as it is. */
export const liveCellsOnly = (scene: Scene): Scene =>
  hasMarkerStates(scene.rule)
    ? { ...scene, rule: withoutMarkerStates(scene.rule), cells: mapStates(scene.cells, (state) => state & 1) }
    : scene;

/** Drops the markers that cannot affect which cells live and die. Only walls and `BLOCKING_MARKER` can. */
export function withoutIdleMarkers(scene: Scene): Scene {
  if (!hasMarkerStates(scene.rule)) return scene;
  const cells = mapStates(scene.cells, (state) => {
    if (state & 1) return 1;
    if (state === WALL) return WALL;
    return state === BLOCKING_MARKER || state >= 14 ? BLOCKING_MARKER : 0;
  });
  return { ...scene, cells };
}

/** The next generation of cells that have been in an environment for `age` generations. */
export function stepIn(patch: Patch, { rule, parity, walls, wallCells }: Environment, age: number): Patch {
  if (!wallCells) return stepPatch(patch, rule, walls, parity + age);
  const next = stepPatch(patchOf([...pointsOf(patch), ...wallCells]), rule, walls);
  return patchOf(pointsOf(next).filter(({ state = 1 }) => state === 1));
}

/** Whether one generation of something of this size costs no more than `work`. */
export const canRun = (size: Size, rule: Rule, work: number): boolean =>
  (rule.family === 'larger' ? stepCost(size, rule) : size.width * size.height) <= work;

/** Cells within this distance share a neighbour, so they can affect each other in one generation. */
export const interactionRangeOf = ({ range }: Rule): number => 2 * range;

/** Scales a budget of work up for a rule's range, since objects grow with it, by a factor of at most 25. */
export const scaledWork = (work: number, { range }: Rule): number => work * Math.min(range * range, 25);
