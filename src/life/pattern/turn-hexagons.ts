import { PatternError } from '../errors.ts';
import type { Point, Turn } from '../geometry/geometry.ts';
import { patternOf } from './builder.ts';
import { boundsOf, cellsOf } from './measure.ts';
import type { Pattern } from './pattern.ts';

const MOST_CELLS = 1_000_000;
const LONGEST_SIDE = 1_000_000_000;

/** About the cell (0, 0): a sixth of a turn clockwise, or a mirror of the picture. */
export const turnHexagon = ({ x, y }: Point, how: Turn): Point =>
  how === 'rotate' ? { x: x - y, y: x } : how === 'flipX' ? { x: y - x, y } : { x: x - y, y: 0 - y };

/** A square of the tree does not stay one, so this goes cell by cell. */
export function turnHexagons(pattern: Pattern, how: Turn): Pattern {
  const box = boundsOf(pattern);
  if (!box) return pattern;
  if ((pattern.root?.population ?? 0) > MOST_CELLS || box.width > LONGEST_SIDE || box.height > LONGEST_SIDE)
    throw new PatternError('That is too much to turn as hexagons: the limit is a million cells, a billion across.');
  const { x, y } = box;
  const turned = patternOf(
    cellsOf({ ...pattern, x: pattern.x - x, y: pattern.y - y }).map((cell) => ({ ...cell, ...turnHexagon(cell, how) })),
  );
  const corner = turnHexagon({ x: Number(x), y: Number(y) }, how);
  return { ...turned, x: turned.x + BigInt(corner.x), y: turned.y + BigInt(corner.y) };
}
