import { greatestCommonDivisor } from '../../life/bits.ts';
import type { Point, Rect } from '../../life/geometry/geometry.ts';

export interface Motion {
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
}

export const moves = ({ dx, dy }: Pick<Motion, 'dx' | 'dy'>): boolean => dx !== 0 || dy !== 0;

/** A speed as a share of c, one cell per generation: "c/4", "2c/5", or "(2,1)c/6" for an oblique course. */
export function speedOf({ period, dx, dy }: Motion, hexagonal = false): string {
  // Among hexagons, any course is some steps in one direction and some in the next direction round.
  const steps = (hexagonal ? [dx, dy, dx - dy] : [dx, dy]).map(Math.abs).sort((a, b) => a - b);
  const [minor, major] = steps;
  if (minor !== 0 && (hexagonal || minor !== major)) return `(${major},${minor})c/${period}`;
  const divisor = greatestCommonDivisor(major, period);
  return `${major === divisor ? '' : major / divisor}c${period === divisor ? '' : `/${period / divisor}`}`;
}

/** The compass direction of a motion, as it is seen on screen. */
export function directionOf({ dx, dy }: Motion, hexagonal = false): string {
  const across = hexagonal ? dx - dy / 2 : dx;
  return [dy < 0 && 'north', dy > 0 && 'south', across < 0 && 'west', across > 0 && 'east'].filter(Boolean).join('-');
}

/** Whether something lies beyond one side of a rectangle, and is going further that way. */
export const isLeaving = (ship: Rect, { x: dx, y: dy }: Point, { x, y, width, height }: Rect): boolean =>
  (dx > 0 && ship.x >= x + width) ||
  (dx < 0 && ship.x + ship.width <= x) ||
  (dy > 0 && ship.y >= y + height) ||
  (dy < 0 && ship.y + ship.height <= y);
