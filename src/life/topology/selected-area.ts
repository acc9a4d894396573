import type { Rect } from '../geometry/geometry.ts';
import { crop, erase, subtract, union } from '../pattern/combine.ts';
import { EMPTY, translate, type Pattern } from '../pattern/pattern.ts';
import { placeOnBoard, portionsOf, type Board } from './board.ts';

/** A part of a board: all of a rectangle, or `only` some cells in it. */
export interface SelectedArea extends Rect {
  /**
   * The cells that the area is limited to. The rectangle is then the box round them, and both may reach past a wrapped
   * edge, so that an object which lies across that edge is in one piece.
   */
  readonly only?: Pattern;
}

/**
 * The cells of a board that are in an area. Those of a plain rectangle are where the board has them. Those of a limited
 * area are in one piece, as its `only` is.
 */
export function cellsInArea(cells: Pattern, area: SelectedArea, board: Board): Pattern {
  const { only } = area;
  const inBox = portionsOf(area, board).reduce(
    (all, { rect, dx, dy }) => union(all, only ? translate(crop(cells, rect), -dx, -dy) : crop(cells, rect)),
    EMPTY,
  );
  return only ? subtract(inBox, subtract(inBox, only)) : inBox;
}

export const cellsOutsideArea = (cells: Pattern, area: SelectedArea, board: Board): Pattern =>
  area.only ? subtract(cells, placeOnBoard(area.only, area, board)) : erase(cells, area);
