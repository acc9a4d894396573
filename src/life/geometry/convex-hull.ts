import type { Point } from './geometry.ts';

/** Positive if the way from `a` through `b` to `c` bends clockwise on screen, where y grows downwards. */
const bendOf = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

function chainOf(sorted: readonly Point[]): Point[] {
  const chain: Point[] = [];
  for (const point of sorted) {
    while (chain.length > 1 && bendOf(chain[chain.length - 2], chain[chain.length - 1], point) <= 0) chain.pop();
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** The corners of the smallest convex shape round some distinct points, clockwise on screen. A line has two. */
export function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a.x - b.x || a.y - b.y);
  return sorted.length < 2 ? sorted : [...chainOf(sorted), ...chainOf(sorted.toReversed())];
}

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return Math.hypot(point.x - from.x - share * dx, point.y - from.y - share * dy);
}

/** How far a point is from the shape that `convexHull` gave. It is 0 inside. */
export function distanceToHull(hull: readonly Point[], point: Point): number {
  const after = (index: number) => hull[(index + 1) % hull.length];
  if (hull.length > 2 && hull.every((corner, index) => bendOf(corner, after(index), point) >= 0)) return 0;
  return Math.min(...hull.map((corner, index) => distanceToSegment(point, corner, after(index))));
}
