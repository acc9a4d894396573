// Where picked objects lie on a board whose edges may wrap. The page and the worker both use this.
import { wrapSizeOf } from '../../../analysis/census/cell-map.ts';
import { convexHull, distanceToHull } from '../../../life/geometry/convex-hull.ts';
import { grow, oneCell, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { subtract } from '../../../life/pattern/combine.ts';
import { cellsOf, rectOf } from '../../../life/pattern/measure.ts';
import { EMPTY, type Pattern } from '../../../life/pattern/pattern.ts';
import { placeOnBoard, type Board } from '../../../life/topology/board.ts';

/** Picking reads the board only this many cells round a click. */
export const PICKING_RADIUS = 768;
/** A click on an empty cell inside an object's outline picks it, if one of its cells is at most this far away. */
export const HOLLOW_RADIUS = 12;

export const squareAround = (cell: Point, radius: number): Rect => grow(oneCell(cell), Math.ceil(radius));

/** Of all the places that are one cell of a wrapped board, the one nearest to `near`. */
export function imageNearest(cell: Point, near: Point, board: Board): Point {
  const { width, height } = wrapSizeOf(board);
  const along = (axis: keyof Point, side?: number) =>
    side ? cell[axis] + Math.round((near[axis] - cell[axis]) / side) * side : cell[axis];
  return { x: along('x', width), y: along('y', height) };
}

/** Cells that are in one piece, as they lie on the board. */
export function onBoard(cells: Pattern, board: Board): Pattern {
  const rect = rectOf(cells);
  return rect ? placeOnBoard(cells, rect, board) : EMPTY;
}

export const sharedCells = (a: Pattern, b: Pattern): Pattern => subtract(a, subtract(a, b));

const outlines = new WeakMap<Pattern, readonly Point[]>();

/** The corners of the convex outline through the outermost of some cells. */
export function outlineOf(cells: Pattern): readonly Point[] {
  const outline = outlines.get(cells) ?? convexHull(cellsOf(cells));
  outlines.set(cells, outline);
  return outline;
}

/** How far a cell is from an object's outline. It is 0 inside. */
export function distanceToObject(cells: Pattern, cell: Point, board: Board): number {
  const rect = rectOf(cells);
  if (!rect) return Infinity;
  const middle = { x: rect.x + (rect.width - 1) / 2, y: rect.y + (rect.height - 1) / 2 };
  return distanceToHull(outlineOf(cells), imageNearest(cell, middle, board));
}
