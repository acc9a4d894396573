// Hexagons are stored as squares that touch all their neighbours but NE and SW. Only the picture leans.
import { rectAround, type Point, type Rect } from './geometry.ts';

/** How far apart rows of hexagons are, in widths of a cell. */
export const ROW_PITCH = 0.8660254037844386;

/** Where a position among the cells lies in the picture. Both are in cells, and a cell's middle is half past its number. */
export const project = ({ x, y }: Point, hexagonal?: boolean): Point =>
  hexagonal ? { x: x - y / 2, y: y * ROW_PITCH } : { x, y };

export const unproject = ({ x, y }: Point, hexagonal?: boolean): Point =>
  hexagonal ? { x: x + y / ROW_PITCH / 2, y: y / ROW_PITCH } : { x, y };

/** The upright box around the picture of some cells. */
export function projectRect(rect: Rect, hexagonal?: boolean): Rect {
  const { x, y, width, height } = rect;
  return hexagonal
    ? { x: x - (y + height) / 2, y: y * ROW_PITCH, width: width + height / 2, height: height * ROW_PITCH }
    : rect;
}

/** The square of the distance between the middles of two hexagons. */
export const squaredHexDistance = (dx: number, dy: number): number => dx * dx - dx * dy + dy * dy;

/** The hexagon that holds a position among the cells, which is the one whose middle is nearest. */
export function hexagonAt(position: Point): Point {
  const x = Math.floor(position.x - 0.5);
  const y = Math.floor(position.y - 0.5);
  const spans = [0, 1, 2, 3].map((q) =>
    squaredHexDistance(position.x - x - 0.5 - (q & 1), position.y - y - 0.5 - (q >> 1)),
  );
  const nearest = spans.indexOf(Math.min(...spans));
  return { x: x + (nearest & 1), y: y + (nearest >> 1) };
}

/** The cell so many columns and rows away on screen. Among hexagons, the way up or down zigzags to keep straight. */
export const stepFrom = ({ x, y }: Point, dx: number, dy: number, hexagonal: boolean): Point => ({
  x: x + dx + (hexagonal ? Math.floor((y + dy) / 2) - Math.floor(y / 2) : 0),
  y: y + dy,
});

/** The least selection that has all of the upright box on screen between two cells. */
export function rectBetween(a: Point, b: Point, hexagonal: boolean): Rect {
  const below = (cell: Point, y: number) => ({ x: cell.x + Math.trunc((y - cell.y) / 2), y });
  return rectAround(hexagonal ? [a, b, below(a, b.y), below(b, a.y)] : [a, b]);
}
