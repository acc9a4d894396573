// Dots are what a word, a photo or a drawing is turned into, before each becomes a cell, a block or a spaceship.
import type { Stamp } from '../../../editor/patterns/catalogue.ts';
import { rectAround, type Point, type Size } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';

export interface Dots {
  /** The box around them has its corner at (0, 0). Null if there are too many to list. */
  readonly dots: readonly Point[] | null;
  readonly count: number;
  readonly size: Size;
}

/** The dots for each cell along one side: a whole number, or one over a power of two. */
export type DrawingScale = number;

/** Moves points so that the box around them has its corner at (0, 0). Null if there are none. */
export function dotsFrom(points: readonly Point[]): Dots | null {
  if (points.length === 0) return null;
  const { x: left, y: top, ...size } = rectAround(points);
  return { dots: points.map(({ x, y }) => ({ x: x - left, y: y - top })), count: points.length, size };
}

export const stampOf = (name: string, dots: readonly Point[], size: Size): Stamp => ({
  name,
  size,
  cells: patternOf(dots),
});
