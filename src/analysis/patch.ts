import { grow, intersect, rectAround, sameSize, type Point, type Rect } from '../life/geometry.ts';
import type { Rule } from '../life/rule.ts';

/** A few cells in their bounding box, a byte each. For small objects this beats setting up an engine. */
export interface Patch extends Rect {
  readonly cells: Uint8Array;
  readonly population: number;
}

const NOTHING: Patch = { x: 0, y: 0, width: 0, height: 0, cells: new Uint8Array(0), population: 0 };

export function patchOf(points: readonly Point[]): Patch {
  if (points.length === 0) return NOTHING;
  const rect = rectAround(points);
  const cells = new Uint8Array(rect.width * rect.height);
  for (const { x, y } of points) cells[(y - rect.y) * rect.width + x - rect.x] = 1;
  return { ...rect, cells, population: points.length };
}

export function pointsOf({ x, y, width, cells }: Patch): Point[] {
  const points: Point[] = [];
  for (let i = 0; i < cells.length; i++)
    if (cells[i]) points.push({ x: x + (i % width), y: y + Math.floor(i / width) });
  return points;
}

export function patchHas({ x, y, width, height, cells }: Patch, point: Point): boolean {
  const column = point.x - x;
  const row = point.y - y;
  return column >= 0 && row >= 0 && column < width && row < height && cells[row * width + column] === 1;
}

export const sameShape = (a: Patch, b: Patch): boolean =>
  a.population === b.population && sameSize(a, b) && a.cells.every((cell, i) => cell === b.cells[i]);

/** The next generation. Nothing is born outside `walls`. */
export function stepPatch(patch: Patch, { table }: Rule, walls?: Rect): Patch {
  const { width, height, cells } = patch;
  const area = walls ? intersect(grow(patch, 1), walls) : grow(patch, 1);
  const [firstColumn, firstRow] = [area.x - patch.x, area.y - patch.y];
  const born: Point[] = [];
  for (let row = firstRow; row < firstRow + area.height; row++) {
    const above = row > 0 ? (row - 1) * width : -1;
    const own = row >= 0 && row < height ? row * width : -1;
    const below = row + 1 < height ? (row + 1) * width : -1;
    // The code slides right, so the column that enters it is one past the cell that it decides.
    for (let entering = 0, code = 0; entering <= firstColumn + area.width; entering++) {
      code = (code >> 1) & 0b011_011_011;
      if (entering < width) {
        if (above >= 0) code |= cells[above + entering] << 2;
        if (own >= 0) code |= cells[own + entering] << 5;
        if (below >= 0) code |= cells[below + entering] << 8;
      }
      if (table[code] && entering > firstColumn) born.push({ x: patch.x + entering - 1, y: patch.y + row });
    }
  }
  return patchOf(born);
}
