import { PatternError } from '../errors.ts';
import type { Point, Turn } from '../geometry/geometry.ts';
import { patternOf } from './builder.ts';
import { boundsOf, cellsOf } from './measure.ts';
import { translate, type Pattern } from './pattern.ts';

const MAX_CELLS = 1_000_000;
const MAX_SIDE = 1_000_000_000;

/** Turns a hexagonal cell about the cell (0, 0): a sixth of a turn clockwise, or a mirror image as seen on screen. */
export function turnHexagon({ x, y }: Point, how: Turn): Point {
  if (how === 'rotate') return { x: x - y, y: x };
  return how === 'flipX' ? { x: y - x, y } : { x: x - y, y: 0 - y };
}

/** Turns a hexagonal pattern cell by cell, since a square of the quadtree is no longer a square once it is turned. */
export function turnHexagons(pattern: Pattern, how: Turn): Pattern {
  const box = boundsOf(pattern);
  if (!box) return pattern;
  if ((pattern.root?.population ?? 0) > MAX_CELLS || box.width > MAX_SIDE || box.height > MAX_SIDE)
    throw new PatternError('That is too much to turn as hexagons: the limit is a million cells, a billion across.');
  const { x, y } = box;
  const turned = patternOf(
    cellsOf({ ...pattern, x: pattern.x - x, y: pattern.y - y }).map((cell) => ({ ...cell, ...turnHexagon(cell, how) })),
  );
  // A turn is linear, so the turned corner follows from the two turned unit steps, and stays exact at any distance.
  const across = turnHexagon({ x: 1, y: 0 }, how);
  const down = turnHexagon({ x: 0, y: 1 }, how);
  return translate(turned, x * BigInt(across.x) + y * BigInt(down.x), x * BigInt(across.y) + y * BigInt(down.y));
}
