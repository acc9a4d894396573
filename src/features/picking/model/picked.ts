// Makes a selection of objects, and moves it about.
import { wrapSizeOf } from '../../../analysis/census/cell-map.ts';
import type { PickedObject, PickedObjects } from '../../../editor/state/selected-part.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { clamp, modulo } from '../../../life/bits.ts';
import { centreOf, type Point, type Rect, type Size } from '../../../life/geometry/geometry.ts';
import { pointAfter, type RigidMove } from '../../../life/geometry/rigid-move.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { union } from '../../../life/pattern/combine.ts';
import { cellsOf, rectOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import { EMPTY, type Pattern } from '../../../life/pattern/pattern.ts';
import { areaOf, type Board } from '../../../life/topology/board.ts';
import { onBoard } from './geometry.ts';

export const unsettledObject = (cells: Pattern): PickedObject => ({
  name: `Cluster of ${countOf(roughPopulationOf(cells), 'cell')}`,
  kind: 'unsettled',
  cells,
});

/** The selection that has just these objects. Null if they have no cells. */
export function selectionOf(all: readonly PickedObject[]): PickedObjects | null {
  const objects = all.filter(({ cells }) => cells.root);
  const only = objects.reduce((cells, object) => union(cells, object.cells), EMPTY);
  const rect = rectOf(only);
  return rect && { ...rect, only, objects };
}

export function isLargerThanBoard({ width, height }: Size, board: Board): boolean {
  const area = areaOf(board);
  return area !== null && (width > area.width || height > area.height);
}

/**
 * Like `selectionOf`, for objects that are on a board already. If they reach more than once round a wrapped board, they
 * are cut at its edges, since an area must not lie over itself.
 */
export function selectionOnBoard(objects: readonly PickedObject[], board: Board): PickedObjects | null {
  const whole = selectionOf(objects);
  if (!whole || !isLargerThanBoard(whole, board)) return whole;
  return selectionOf(objects.map((object) => ({ ...object, cells: onBoard(object.cells, board) })));
}

/** The shift that puts a box on a board: back inside an edge that would cut it, or by whole laps of one that wraps. */
export function shiftOntoBoard(rect: Rect, board: Board): Point {
  const area = areaOf(board);
  if (!area) return { x: 0, y: 0 };
  const along = (axis: keyof Point, side: keyof Size) => {
    const middle = centreOf(rect)[axis];
    if (wrapSizeOf(board)[side]) return modulo(middle, area[side]) - middle;
    return clamp(rect[axis], area[axis], area[axis] + area[side] - rect[side]) - rect[axis];
  };
  return { x: along('x', 'width'), y: along('y', 'height') };
}

export const cellsAfter = (move: RigidMove, cells: Pattern): Pattern =>
  patternOf(cellsOf(cells).map((cell) => ({ ...cell, ...pointAfter(move, cell) })));

export const objectsAfter = (move: RigidMove, objects: readonly PickedObject[]): PickedObject[] =>
  objects.map((object) => ({ ...object, cells: cellsAfter(move, object.cells) }));
