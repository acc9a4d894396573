import type { Point } from './geometry.ts';
import { hexagonAt } from './hexagons.ts';

/** Every cell on the way from one to another, with no gaps. */
export function lineBetween(from: Point, to: Point, hexagonal: boolean): Point[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy), hexagonal ? Math.abs(dx - dy) : 0, 1);
  return Array.from({ length: steps + 1 }, (_, i) => {
    const x = (dx * i) / steps;
    const y = (dy * i) / steps;
    // The point is a little off the cell's middle, so that a line along the sides of hexagons keeps to one side of
    // them.
    const step = hexagonal ? hexagonAt({ x: x + 0.500001, y: y + 0.500003 }) : { x: Math.round(x), y: Math.round(y) };
    return { x: from.x + step.x, y: from.y + step.y };
  });
}
