import { grow, intersect, rectAround, sameSize, type Cell, type Point, type Rect } from '../life/geometry/geometry.ts';
import type { Rule } from '../life/rules/rule.ts';

/** A few cells in their bounding box, a byte of state each. For small objects this beats setting up an engine. */
export interface Patch extends Rect {
  readonly cells: Uint8Array;
  /** The cells that are not empty. */
  readonly population: number;
}

const NOTHING: Patch = { x: 0, y: 0, width: 0, height: 0, cells: new Uint8Array(0), population: 0 };

export function patchOf(points: readonly Cell[]): Patch {
  if (points.length === 0) return NOTHING;
  const rect = rectAround(points);
  const cells = new Uint8Array(rect.width * rect.height);
  for (const { x, y, state = 1 } of points) cells[(y - rect.y) * rect.width + x - rect.x] = state;
  return { ...rect, cells, population: points.length };
}

export function pointsOf({ x, y, width, cells }: Patch): Cell[] {
  const points: Cell[] = [];
  for (let i = 0; i < cells.length; i++) {
    if (cells[i] === 0) continue;
    const point = { x: x + (i % width), y: y + Math.floor(i / width) };
    points.push(cells[i] === 1 ? point : { ...point, state: cells[i] });
  }
  return points;
}

export function patchHas({ x, y, width, height, cells }: Patch, point: Point): boolean {
  const column = point.x - x;
  const row = point.y - y;
  return column >= 0 && row >= 0 && column < width && row < height && cells[row * width + column] === 1;
}

export const sameShape = (a: Patch, b: Patch): boolean =>
  a.population === b.population && sameSize(a, b) && a.cells.every((cell, i) => cell === b.cells[i]);

/** Cuts a grid of cells down to the live ones. */
function trimmed(area: Rect, grid: Uint8Array, population: number): Patch {
  if (population === 0) return NOTHING;
  const top = Math.floor(grid.indexOf(1) / area.width);
  const height = Math.floor(grid.lastIndexOf(1) / area.width) - top + 1;
  const isEmpty = (column: number) => {
    for (let i = top * area.width + column; i < grid.length; i += area.width) if (grid[i]) return false;
    return true;
  };
  let [left, width] = [0, area.width];
  for (; isEmpty(left); left++) width--;
  while (isEmpty(left + width - 1)) width--;
  const cells = new Uint8Array(width * height);
  for (let row = 0, to = 0; row < height; row++) {
    for (let from = (top + row) * area.width + left, end = from + width; from < end; from++) cells[to++] = grid[from];
  }
  return { x: area.x + left, y: area.y + top, width, height, cells, population };
}

/** The next generation. Nothing is born outside `walls`. */
export function stepPatch(patch: Patch, { table }: Rule, walls?: Rect): Patch {
  const { width, cells } = patch;
  const area = grow(patch, 1);
  // Each live cell adds its bit to the codes of the nine places that can see it.
  const codes = new Uint16Array(area.width * area.height);
  for (let i = cells.indexOf(1); i >= 0; i = cells.indexOf(1, i + 1)) {
    for (let row = 0, at = i + 2 * Math.floor(i / width); row < 3; row++, at += area.width) {
      codes[at] |= 256 >> (row * 3);
      codes[at + 1] |= 128 >> (row * 3);
      codes[at + 2] |= 64 >> (row * 3);
    }
  }
  const open = walls ? intersect(area, walls) : area;
  const grid = new Uint8Array(codes.length);
  let population = 0;
  for (let row = open.y - area.y, lastRow = row + open.height; row < lastRow; row++) {
    for (let i = row * area.width + open.x - area.x, end = i + open.width; i < end; i++)
      population += grid[i] = table[codes[i]];
  }
  return trimmed(area, grid, population);
}
