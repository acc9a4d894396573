// Random cells to start a rule from, and sizes of board to put them on.
import { seededRandom } from '../bits.ts';
import type { Cell, Size } from '../geometry/geometry.ts';

const MAX_PATCH_DENSITY = 0.7;

/** Lists random cells of a rectangle. Each is alive with the probability that `densityAt` gives it. */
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

/** A soup with square patches of many densities, so that some patch suits the rule even if only its range is known. */
export function patchySoup(size: Size, range: number, seed: number): Cell[] {
  const side = 5 + 3 * range;
  const patchAt = (x: number, y: number) => Math.floor(y / side) * size.width + Math.floor(x / side);
  return randomCells(size, seed, (x, y) => seededRandom(seed + 1 + patchAt(x, y))() * MAX_PATCH_DENSITY);
}

/** A size with about `side` × `side` cells. It is wide, square or tall, whichever is most like `stage`. */
export function sizeShapedLike(stage: Size, side: number): Size {
  const aspect = stage.width / stage.height;
  let stretch = 1;
  if (aspect > 1.3) stretch = 1.28;
  else if (aspect < 0.8) stretch = 0.8;
  return { width: 2 * Math.round((side * stretch) / 2), height: 2 * Math.round(side / stretch / 2) };
}

/** The side, in cells, of a board that is large enough to show how a rule of this range behaves. */
export const sideForRange = (range: number): number => Math.min(600, 76 + 24 * range);
