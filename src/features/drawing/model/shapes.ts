// The shapes that are dragged out between two cells. Among hexagons they are worked out as they look on screen.
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { sweep } from '../../../editor/tools/brush.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { project, ROW_PITCH, squaredHexDistance } from '../../../life/geometry/hexagons.ts';
import { lineBetween } from '../../../life/geometry/line.ts';
import { coveringSpans, lengthOf, spansOfCells, type CellSpan } from './spans.ts';

export interface ShapeStyle {
  /** The thickness of a line or an outline, in cells. It is odd. */
  readonly width: number;
  readonly isFilled: boolean;
  readonly hexagonal: boolean;
}

export interface DraggedShape {
  /** The shape's name with its article, such as "a line". */
  readonly name: string;
  readonly spans: (from: Point, to: Point, style: ShapeStyle) => CellSpan[];
  /** Where the shape ends while Shift is held, and the pointer is at `to`. */
  readonly constrain: (from: Point, to: Point, hexagonal: boolean) => Point;
  /** The size in words, such as "12 × 8". */
  readonly size: (from: Point, to: Point, hexagonal: boolean) => string;
}

/**
 * An ellipse is narrower than its box by this many cells on each side. That rounds the corners of small ones, so that
 * 3 × 3 is a tub and not a square.
 */
const ELLIPSE_INSET = 0.1;

/** The directions that Shift allows a line: every 45° among squares, and every 30° among hexagons. */
const SQUARE_DIRECTIONS = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
];
const HEX_DIRECTIONS = [...SQUARE_DIRECTIONS, { x: 2, y: 1 }, { x: 1, y: 2 }];

/** How far to the left a row is drawn, in cells. */
const slantOf = (row: number, hexagonal: boolean): number => (hexagonal ? row / 2 : 0);

/**
 * The upright box on screen between the middles of two cells, relative to the first. `left` and `right` are in cell
 * widths, and `top` and `bottom` in rows.
 */
function boxBetween(from: Point, to: Point, hexagonal: boolean) {
  const rows = to.y - from.y;
  let across = to.x - from.x - slantOf(rows, hexagonal);
  // Every second row of hexagons has no cell straight below another, so a box is at least half a cell wide.
  if (hexagonal && across === 0 && rows !== 0) across = 0.5;
  return { left: Math.min(0, across), right: Math.max(0, across), top: Math.min(0, rows), bottom: Math.max(0, rows) };
}

/**
 * A shape with one span in each row of the box between two cells, from the top down. `reachAt` says how far the middles
 * of a row's cells may be from the box's vertical axis. It is given the row's distance from the horizontal axis, and
 * the distances from the box's middle to its outermost cells.
 */
function solidInBox(
  from: Point,
  to: Point,
  hexagonal: boolean,
  reachAt: (rowsFromMiddle: number, halfWidth: number, halfHeight: number) => number,
): CellSpan[] {
  const { left, right, top, bottom } = boxBetween(from, to, hexagonal);
  const spans: CellSpan[] = [];
  for (let row = top; row <= bottom; row++) {
    const reach = reachAt(Math.abs(row - (top + bottom) / 2), (right - left) / 2, (bottom - top) / 2);
    const middle = (left + right) / 2 + slantOf(row, hexagonal);
    spans.push({
      y: from.y + row,
      left: from.x + Math.ceil(middle - reach),
      right: from.x + Math.floor(middle + reach),
    });
  }
  return spans;
}

const solidRectangle = (from: Point, to: Point, hexagonal: boolean): CellSpan[] =>
  solidInBox(from, to, hexagonal, (_, halfWidth) => halfWidth);

/** However thin an ellipse is, its middle rows are whole and no row is empty, so it touches each side of its box. */
const solidEllipse = (from: Point, to: Point, hexagonal: boolean): CellSpan[] =>
  solidInBox(from, to, hexagonal, (rowsFromMiddle, halfWidth, halfHeight) => {
    if (rowsFromMiddle <= 0.5) return halfWidth;
    const radiusAcross = halfWidth + 0.5 - ELLIPSE_INSET;
    const radiusDown = halfHeight + 0.5 - ELLIPSE_INSET;
    const reach = radiusAcross * Math.sqrt(1 - (rowsFromMiddle / radiusDown) ** 2);
    return Math.min(halfWidth, Math.max(0.5, reach));
  });

/** The offsets to all cells that are at most `radius` cells away. */
function offsetsWithin(radius: number, hexagonal: boolean): CellSpan[] {
  const offsets: Point[] = [];
  for (let y = -2 * radius; y <= 2 * radius; y++) {
    for (let x = -2 * radius; x <= 2 * radius; x++)
      if ((hexagonal ? squaredHexDistance(x, y) : x * x + y * y) <= radius * radius) offsets.push({ x, y });
  }
  return spansOfCells(offsets);
}

/**
 * The cells of a solid shape that are at most `width` from a cell outside it. An outline thus grows inwards, and no
 * cell inside it shares a side with a cell outside, so it holds a fill.
 */
function outlineOf(solid: readonly CellSpan[], { width, hexagonal }: ShapeStyle): CellSpan[] {
  const offsets = offsetsWithin(width, hexagonal);
  return solid.flatMap((span, row) => {
    let holeLeft = span.left;
    let holeRight = span.right;
    for (const offset of offsets) {
      if (row + offset.y < 0 || row + offset.y >= solid.length) return span;
      holeLeft = Math.max(holeLeft, solid[row + offset.y].left - offset.left);
      holeRight = Math.min(holeRight, solid[row + offset.y].right - offset.right);
    }
    if (holeLeft > holeRight) return span;
    return [
      { ...span, right: holeLeft - 1 },
      { ...span, left: holeRight + 1 },
    ];
  });
}

/** The corner that makes the box from `from` as wide as it is high on screen. The box never shrinks much to do so. */
function squareCorner(from: Point, to: Point, hexagonal: boolean): Point {
  const { x: across, y: down } = project({ x: to.x - from.x, y: to.y - from.y }, hexagonal);
  const side = Math.max(Math.abs(across), Math.abs(down));
  const rowPitch = hexagonal ? ROW_PITCH : 1;
  const rows = Math.round(side / rowPitch) * (down < 0 ? -1 : 1);
  const width = Math.abs(rows) * rowPitch * (across < 0 ? -1 : 1);
  return { x: from.x + Math.round(width + slantOf(rows, hexagonal)), y: from.y + rows };
}

function sizeOfBox(from: Point, to: Point, hexagonal: boolean): string {
  const rows = solidRectangle(from, to, hexagonal);
  // Rows of hexagons have two lengths by turns.
  const columns = Math.max(...rows.slice(0, 2).map(lengthOf));
  return `${formatCount(columns)} × ${formatCount(rows.length)}`;
}

const closedShape = (name: string, solidOf: typeof solidRectangle): DraggedShape => ({
  name,
  spans(from, to, style) {
    const solid = solidOf(from, to, style.hexagonal);
    return style.isFilled ? solid : outlineOf(solid, style);
  },
  constrain: squareCorner,
  size: sizeOfBox,
});

/** The cell nearest to `to` of those that lie in an allowed direction from `from`. */
function snappedEnd(from: Point, to: Point, hexagonal: boolean): Point {
  const wanted = project({ x: to.x - from.x, y: to.y - from.y }, hexagonal);
  let best = { end: from, distance: Infinity };
  for (const direction of hexagonal ? HEX_DIRECTIONS : SQUARE_DIRECTIONS) {
    const step = project(direction, hexagonal);
    const steps = Math.round((wanted.x * step.x + wanted.y * step.y) / (step.x ** 2 + step.y ** 2));
    const distance = Math.hypot(wanted.x - steps * step.x, wanted.y - steps * step.y);
    if (distance < best.distance)
      best = { end: { x: from.x + steps * direction.x, y: from.y + steps * direction.y }, distance };
  }
  return best.end;
}

/** The spans of a round brush of an odd width, around a cell. */
export const brushSpans = (cell: Point, width: number, hexagonal: boolean): CellSpan[] =>
  spansOfCells(sweep([cell], width, hexagonal));

export const LINE: DraggedShape = {
  name: 'a line',
  spans(from, to, { width, hexagonal }) {
    const tip = brushSpans({ x: 0, y: 0 }, width, hexagonal);
    const thin = spansOfCells(lineBetween(from, to, hexagonal));
    return coveringSpans(
      thin.flatMap(({ y, left, right }) =>
        tip.map((offset) => ({ y: y + offset.y, left: left + offset.left, right: right + offset.right })),
      ),
    );
  },
  constrain: snappedEnd,
  size(from, to, hexagonal) {
    const isDot = from.x === to.x && from.y === to.y;
    return `${countOf(isDot ? 1 : lineBetween(from, to, hexagonal).length, 'cell')} long`;
  },
};

export const RECTANGLE = closedShape('a rectangle', solidRectangle);
export const ELLIPSE = closedShape('an ellipse', solidEllipse);
