/** A position, usually of a cell. x grows rightwards and y downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A cell's `state` defaults to 1. */
export interface Cell extends Point {
  readonly state?: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** A rectangle that stays exact however far a pattern has travelled. */
export interface Box {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: bigint;
  readonly height: bigint;
}

/** `rotate` is a quarter turn clockwise; `flipX` swaps left and right. */
export type Turn = 'rotate' | 'flipX' | 'flipY';

export const toBox = ({ x, y, width, height }: Rect): Box => ({
  x: BigInt(x),
  y: BigInt(y),
  width: BigInt(width),
  height: BigInt(height),
});

export const toRect = ({ x, y, width, height }: Box): Rect => ({
  x: Number(x),
  y: Number(y),
  width: Number(width),
  height: Number(height),
});

export const oneCell = ({ x, y }: Point): Rect => ({ x, y, width: 1, height: 1 });

export const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;
export const sameRect = (a: Rect, b: Rect): boolean => a.x === b.x && a.y === b.y && sameSize(a, b);

export const contains = (rect: Rect, { x, y }: Point): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

export function intersect(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  return { x, y, width, height };
}

export const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const grow = ({ x, y, width, height }: Rect, margin: number): Rect => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** The smallest rectangle around some cells, of which there must be at least one. */
export function rectAround(cells: Iterable<Point>): Rect {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The top-left and bottom-right cells of a rectangle. */
export const cornersOf = ({ x, y, width, height }: Rect): Point[] => [
  { x, y },
  { x: x + width - 1, y: y + height - 1 },
];

export const centreOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + Math.floor(width / 2),
  y: y + Math.floor(height / 2),
});

export const centredOn = (centre: Point, { width, height }: Size): Rect => ({
  x: centre.x - Math.floor(width / 2),
  y: centre.y - Math.floor(height / 2),
  width,
  height,
});
