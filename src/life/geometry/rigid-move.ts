import type { Point, Size, Turn } from './geometry.ts';

/** A move that may also turn or mirror. It takes the cell `from` to `to`, and the unit steps to `across` and `down`. */
export interface RigidMove {
  readonly from: Point;
  readonly to: Point;
  readonly across: Point;
  readonly down: Point;
}

/** The rigid move that takes `from` to `to`, and turns the cells about it as `turnPoint` does about (0, 0). */
export const rigidMove = (from: Point, to: Point, turnPoint = (point: Point) => point): RigidMove => ({
  from: { x: from.x, y: from.y },
  to: { x: to.x, y: to.y },
  across: turnPoint({ x: 1, y: 0 }),
  down: turnPoint({ x: 0, y: 1 }),
});

export function pointAfter({ from, to, across, down }: RigidMove, point: Point): Point {
  const x = point.x - from.x;
  const y = point.y - from.y;
  return { x: to.x + x * across.x + y * down.x, y: to.y + x * across.y + y * down.y };
}

/** Turns a square cell about the cell (0, 0). */
export function turnSquare({ x, y }: Point, how: Turn): Point {
  if (how === 'rotate') return { x: 0 - y, y: x };
  return how === 'flipX' ? { x: 0 - x, y } : { x, y: 0 - y };
}

/** Where the first cell of a frame of square cells lands when the frame is turned, counted from its new first cell. */
export function cornerAfterTurn({ width, height }: Size, how: Turn): Point {
  if (how === 'rotate') return { x: height - 1, y: 0 };
  return how === 'flipX' ? { x: width - 1, y: 0 } : { x: 0, y: height - 1 };
}
