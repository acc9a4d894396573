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

/** The cells of a board in a rectangle. Those that it reaches across a wrapped edge are put beyond that edge. */
export const cellsInOnePiece = (cells: Pattern, rect: Rect, board: Board): Pattern =>
  portionsOf(rect, board).reduce(
    (all, part) => union(all, translate(crop(cells, part.rect), -part.dx, -part.dy)),
    EMPTY,
  );

/**
 * The cells of a board that are in an area. Those of a plain rectangle are where the board has them. Those of a limited
 * area are in one piece, as its `only` is.
 */
export function cellsInArea(cells: Pattern, area: SelectedArea, board: Board): Pattern {
  if (!area.only) return portionsOf(area, board).reduce((all, { rect }) => union(all, crop(cells, rect)), EMPTY);
  const inBox = cellsInOnePiece(cells, area, board);
  return subtract(inBox, subtract(inBox, area.only));
}

export const cellsOutsideArea = (cells: Pattern, area: SelectedArea, board: Board): Pattern =>
  area.only ? subtract(cells, placeOnBoard(area.only, area, board)) : erase(cells, area);
