import {
  contains,
  grow,
  intersect,
  rectAround,
  sameSize,
  type Cell,
  type Point,
  type Rect,
  type Size,
} from '../life/geometry/geometry.ts';
import { stepPlanFor } from '../life/rules/larger/step-plan.ts';
import { stepGrid } from '../life/rules/next-state.ts';
import { backgroundAt, type Rule } from '../life/rules/rule.ts';

/** A few cells in their bounding box, a byte of state each. For small objects this beats setting up an engine. */
export interface Patch extends Rect {
  readonly cells: Uint8Array;
  /** The number of cells that are not empty. */
  readonly population: number;
}

/** This many of a stencil's taps take about as long as stepping one cell of Life. */
const TAPS_PER_CELL = 8;
const EMPTY_PATCH: Patch = { x: 0, y: 0, width: 0, height: 0, cells: new Uint8Array(0), population: 0 };

export function patchOf(points: readonly Cell[]): Patch {
  if (points.length === 0) return EMPTY_PATCH;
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

export function stateInPatch({ x, y, width, height, cells }: Patch, point: Point): number {
  const column = point.x - x;
  const row = point.y - y;
  return column >= 0 && row >= 0 && column < width && row < height ? cells[row * width + column] : 0;
}

export const patchHas = (patch: Patch, cell: Cell): boolean => stateInPatch(patch, cell) === (cell.state ?? 1);

export const sameShape = (a: Patch, b: Patch): boolean =>
  a.population === b.population && sameSize(a, b) && a.cells.every((cell, i) => cell === b.cells[i]);

/** Makes a patch from a grid, by cropping it to the cells that are not empty. */
function trimmed(area: Rect, grid: Uint8Array, population: number): Patch {
  if (population === 0) return EMPTY_PATCH;
  let first = 0;
  let last = grid.length - 1;
  while (grid[first] === 0) first++;
  while (grid[last] === 0) last--;
  const top = Math.floor(first / area.width);
  const height = Math.floor(last / area.width) - top + 1;
  const isEmpty = (column: number) => {
    for (let i = top * area.width + column; i < grid.length; i += area.width) if (grid[i]) return false;
    return true;
  };
  let left = 0;
  let width = area.width;
  for (; isEmpty(left); left++) width--;
  while (isEmpty(left + width - 1)) width--;
  const cells = new Uint8Array(width * height);
  for (let row = 0, to = 0; row < height; row++) {
    for (let from = (top + row) * area.width + left, end = from + width; from < end; from++) cells[to++] = grid[from];
  }
  return { x: area.x + left, y: area.y + top, width, height, cells, population };
}

/** Steps a patch under a rule that its `table` fully describes: one of two states, or Generations. */
function stepByTable(patch: Patch, rule: Rule, generation: number, walls?: Rect): Patch {
  const { table, states } = rule;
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
  const inverts = rule.background !== 'dead';
  const before = inverts ? backgroundAt(rule, BigInt(generation)) * 511 : 0;
  const after = inverts ? backgroundAt(rule, BigInt(generation + 1)) : 0;
  let population = 0;
  for (let row = open.y - area.y, lastRow = row + open.height; row < lastRow; row++) {
    for (let i = row * area.width + open.x - area.x, end = i + open.width; i < end; i++) {
      const state = table[codes[i] ^ before] ^ after;
      grid[i] = state;
      population += state;
    }
  }
  for (let i = 0; states > 2 && i < cells.length; i++) {
    if (cells[i] === 0) continue;
    const column = i % width;
    const row = Math.floor(i / width);
    const at = (row + 1) * area.width + column + 1;
    if ((cells[i] === 1 && grid[at]) || !contains(open, { x: patch.x + column, y: patch.y + row })) continue;
    population -= grid[at];
    grid[at] = (cells[i] + 1) % states;
    population += Math.sign(grid[at]);
  }
  return trimmed(area, grid, population);
}

function stepByGrid(patch: Patch, rule: Rule, generation: number, walls?: Rect): Patch {
  const area = walls ? intersect(grow(patch, rule.range), walls) : grow(patch, rule.range);
  const seen = grow(area, rule.range);
  const grid = new Uint8Array(seen.width * seen.height);
  const part = intersect(patch, seen);
  for (let y = part.y; y < part.y + part.height; y++) {
    const from = (y - patch.y) * patch.width + part.x - patch.x;
    grid.set(patch.cells.subarray(from, from + part.width), (y - seen.y) * seen.width + part.x - seen.x);
  }
  const next = stepGrid(rule, grid, seen.width, seen.height, BigInt(generation));
  let population = 0;
  for (let i = 0; i < next.length; i++) if (next[i] !== 0) population++;
  return trimmed(area, next, population);
}

/** The patch one generation on. Only the parity of `generation` matters. No cell is left outside `walls`. */
export function stepPatch(patch: Patch, rule: Rule, walls?: Rect, generation = 0): Patch {
  if (patch.population === 0) return EMPTY_PATCH;
  const hasFullTable = rule.family === 'life' || rule.family === 'generations';
  return hasFullTable ? stepByTable(patch, rule, generation, walls) : stepByGrid(patch, rule, generation, walls);
}

/** The rough cost of stepping a patch of this size, in units of one cell of Life. */
export function stepCost({ width, height }: Size, rule: Rule): number {
  const area = (width + 2 * rule.range) * (height + 2 * rule.range);
  return rule.family === 'larger' ? area * Math.max(1, stepPlanFor(rule, 0n).taps.length / 3 / TAPS_PER_CELL) : area;
}
