// Hexagonal cells are stored on the square grid, where each touches all its neighbours except NE and SW. Only drawing
// slants the rows. The functions that take a `hexagonal` flag work for square cells too.
import { rectAround, type Point, type Rect } from './geometry.ts';

/** The distance between rows of hexagons, in cell widths. */
export const ROW_PITCH = 0.8660254037844386;

/** A hexagon's corners, clockwise from the top, in sixths of a cell from the corner of the square that stores it. */
export const HEXAGON_CORNERS = [
  [1, -1],
  [5, 1],
  [7, 5],
  [5, 7],
  [1, 5],
  [-1, 1],
];

/**
 * Converts a grid position to the world position where it is drawn. Both are in cells, and the middle of cell n is at n
 * + 0.5.
 */
export const project = ({ x, y }: Point, hexagonal?: boolean): Point =>
  hexagonal ? { x: x - y / 2, y: y * ROW_PITCH } : { x, y };

export const unproject = ({ x, y }: Point, hexagonal?: boolean): Point =>
  hexagonal ? { x: x + y / ROW_PITCH / 2, y: y / ROW_PITCH } : { x, y };

/** The bounding box, in world positions, of a rectangle of cells. */
export function projectRect(rect: Rect, hexagonal?: boolean): Rect {
  const { x, y, width, height } = rect;
  return hexagonal
    ? { x: x - (y + height) / 2, y: y * ROW_PITCH, width: width + height / 2, height: height * ROW_PITCH }
    : rect;
}

/** The square of the distance between the middles of two hexagons. */
export const squaredHexDistance = (dx: number, dy: number): number => dx * dx - dx * dy + dy * dy;

/** The hexagon that contains a grid position, which is the one whose middle is nearest. */
export function hexagonAt(position: Point): Point {
  const x = Math.floor(position.x - 0.5);
  const y = Math.floor(position.y - 0.5);
  const distances = [0, 1, 2, 3].map((q) =>
    squaredHexDistance(position.x - x - 0.5 - (q & 1), position.y - y - 0.5 - (q >> 1)),
  );
  const nearest = distances.indexOf(Math.min(...distances));
  return { x: x + (nearest & 1), y: y + (nearest >> 1) };
}

/**
 * The cell `dx` columns and `dy` rows away on screen. Among hexagons a vertical step zigzags, so that it looks
 * straight.
 */
export const stepFrom = ({ x, y }: Point, dx: number, dy: number, hexagonal: boolean): Point => ({
  x: x + dx + (hexagonal ? Math.floor((y + dy) / 2) - Math.floor(y / 2) : 0),
  y: y + dy,
});

/** The smallest rectangle of cells that covers the upright box on screen between two cells. */
export function rectBetween(a: Point, b: Point, hexagonal: boolean): Rect {
  const below = (cell: Point, y: number) => ({ x: cell.x + Math.trunc((y - cell.y) / 2), y });
  return rectAround(hexagonal ? [a, b, below(a, b.y), below(b, a.y)] : [a, b]);
}
