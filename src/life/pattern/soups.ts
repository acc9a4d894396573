import { seededRandom } from '../bits.ts';
import type { Cell, Size } from '../geometry/geometry.ts';

const DENSEST_PATCH = 0.7;

/** Each cell is alive with the chance that `densityAt` gives it. */
export function randomCells(
  { width, height }: Size,
  seed: number,
  densityAt: (x: number, y: number) => number,
): Cell[] {
  const random = seededRandom(seed);
  const cells: Cell[] = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (random() < densityAt(x, y)) cells.push({ x, y });
  return cells;
}

/** A soup with patches of every density, so that a rule of which only the range is known finds some that suit it. */
export function patchySoup(size: Size, range: number, seed: number): Cell[] {
  const side = 5 + 3 * range;
  const patchAt = (x: number, y: number) => Math.floor(y / side) * size.width + Math.floor(x / side);
  return randomCells(size, seed, (x, y) => seededRandom(seed + 1 + patchAt(x, y))() * DENSEST_PATCH);
}

/** A board of about `side` × `side` cells, that is wide, square or tall, whichever is most like a stage. */
export function sizeShapedLike(stage: Size, side: number): Size {
  const aspect = stage.width / stage.height;
  const stretch = aspect > 1.3 ? 1.28 : aspect < 0.8 ? 0.8 : 1;
  return { width: 2 * Math.round((side * stretch) / 2), height: 2 * Math.round(side / stretch / 2) };
}

/** The side of a board on which a rule of this range has room to show what it does. */
export const sideForRange = (range: number): number => Math.min(600, 76 + 24 * range);
