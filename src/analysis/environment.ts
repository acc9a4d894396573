import type { Cell, Rect, Size } from '../life/geometry/geometry.ts';
import { mapStates } from '../life/pattern/states.ts';
import { WALL } from '../life/rules/next-state.ts';
import { withoutMarkerStates } from '../life/rules/parse-rule.ts';
import { hasMarkerStates, type Rule } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import { patchOf, pointsOf, stepCost, stepPatch, type Patch } from './patch.ts';

/** Beside a wall, this mark and those of Super from 14 up hold back one birth. */
const HINDRANCE = 8;

/** Where some cells are run on their own. */
export interface Environment {
  readonly rule: Rule;
  /** Of the generation that they start in, which matters where empty space flickers. */
  readonly parity: number;
  /** A board's dead edges. */
  readonly walls?: Rect;
  /** The wall cells of a History or Super rule, which are no part of any object. */
  readonly wallCells?: readonly Cell[];
}

export const environmentOf = ({ rule, generation }: Scene): Environment => ({ rule, parity: Number(generation & 1n) });

/** A scene's objects, which under History and Super are its live cells alone. */
export const liveCellsOnly = (scene: Scene): Scene =>
  hasMarkerStates(scene.rule)
    ? { ...scene, rule: withoutMarkerStates(scene.rule), cells: mapStates(scene.cells, (state) => state & 1) }
    : scene;

/** A scene in which the same cells live and die, with no mark that has no say in that. */
export function essenceOf(scene: Scene): Scene {
  if (!hasMarkerStates(scene.rule)) return scene;
  const cells = mapStates(scene.cells, (state) =>
    state & 1 ? 1 : state === WALL ? WALL : state === HINDRANCE || state >= 14 ? HINDRANCE : 0,
  );
  return { ...scene, cells };
}

/** The next generation of cells that have been in a habitat for `age` generations. */
export function stepIn(patch: Patch, { rule, parity, walls, wallCells }: Environment, age: number): Patch {
  if (!wallCells) return stepPatch(patch, rule, walls, parity + age);
  const next = stepPatch(patchOf([...pointsOf(patch), ...wallCells]), rule, walls);
  return patchOf(pointsOf(next).filter(({ state = 1 }) => state === 1));
}

/** Whether even one generation of something this large is within so much work. */
export const canRun = (size: Size, rule: Rule, work: number): boolean =>
  (rule.family === 'larger' ? stepCost(size, rule) : size.width * size.height) <= work;

/** Cells this close share a neighbour, so they can affect each other at once. */
export const influenceOf = ({ range }: Rule): number => 2 * range;

/** Objects grow with the range, and so does the work that they are worth, up to a point. */
export const scaledWork = (work: number, { range }: Rule): number => work * Math.min(range * range, 25);
