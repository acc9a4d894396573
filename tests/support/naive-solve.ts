// The reference for the solver: it tries every pattern in a box.
import { key, naiveGenerations, onBoard } from './naive.ts';

const PLANE = { kind: 'plane' };

export function cornerAndSize(cells) {
  const [x, y] = ['x', 'y'].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  const [right, bottom] = ['x', 'y'].map((axis) => Math.max(...cells.map((cell) => cell[axis])));
  return { x, y, width: right - x + 1, height: bottom - y + 1 };
}

/** The cells of the board within `margin` of the box round some cells. */
export function cellsAround(cells, margin, board = PLANE) {
  const { x, y, width, height } = cornerAndSize(cells);
  const found = new Map();
  for (let row = y - margin; row < y + height + margin; row++) {
    for (let column = x - margin; column < x + width + margin; column++) {
      const wrapped = board.wrap && {
        x: (column + 9 * board.width) % board.width,
        y: (row + 9 * board.height) % board.height,
      };
      const cell = wrapped || { x: column, y: row };
      if (onBoard(board, cell)) found.set(key(cell.x, cell.y), cell);
    }
  }
  return [...found.values()];
}

export const boxCells = (width, height) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

export function* subsetsOf(cells) {
  for (let mask = 0; mask < 2 ** cells.length; mask++) yield cells.filter((_, index) => (mask >> index) & 1);
}

export const hasAll = (cells, wanted) => wanted.every(({ x, y }) => cells.some((cell) => cell.x === x && cell.y === y));
export const areSame = (a, b) => a.length === b.length && hasAll(a, b);
export const shifted = (cells, dx, dy) => cells.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
const atOrigin = (cells) => shifted(cells, -cornerAndSize(cells).x, -cornerAndSize(cells).y);
export const haveSameShape = (a, b) => a.length === b.length && areSame(atOrigin(a), atOrigin(b));

/** The first `count` generations and the one after them, or null if one of the first leaves the box. */
function runWithin(start, box, rule, board, count) {
  const phases = [];
  for (const cells of naiveGenerations(start, rule, board)) {
    if (phases.length === count) return { phases, end: cells };
    if (!hasAll(box, cells)) return null;
    phases.push(cells);
  }
  return null;
}

const boxOf = ({ box, cells, margin, board }) => box ?? cellsAround(cells, margin, board);

export function isParent(start, target) {
  const { cells, rule, board, generations } = target;
  const run = runWithin(start, boxOf(target), rule, board, generations);
  return run !== null && areSame(run.end, cells);
}

export function isStillWithin(start, target) {
  const run = runWithin(start, boxOf(target), target.rule, target.board, 1);
  return run !== null && areSame(run.end, start);
}

const halfTurn = ({ x, y }) => ({ x: -x, y: -y });
const quarterTurn = ({ x, y }) => ({ x: -y, y: x });
const flipX = ({ x, y }) => ({ x: -x, y });
const flipY = ({ x, y }) => ({ x, y: -y });
const diagonal = ({ x, y }) => ({ x: y, y: x });
const otherDiagonal = ({ x, y }) => ({ x: -y, y: -x });

/** For each name, the sets of maps of which a pattern must keep one. */
export const NAIVE_SYMMETRIES = {
  C1: [[]],
  C2: [[halfTurn]],
  C4: [[quarterTurn]],
  'D2_+': [[flipX], [flipY]],
  D2_x: [[diagonal], [otherDiagonal]],
  'D4_+': [[flipX, flipY]],
  D8: [[flipX, diagonal]],
};

/** The phases of a pattern that answers a periodic problem, and otherwise null. */
export function periodicPhases(start, problem) {
  const { width, height, period, dx = 0, dy = 0, rule, symmetry = 'C1', constraints = [] } = problem;
  const run = start.length > 0 && runWithin(start, boxCells(width, height), { text: rule }, PLANE, period);
  if (!run || !areSame(run.end, shifted(start, dx, dy))) return null;
  const { phases } = run;
  const isRight =
    !phases.slice(1).some((cells) => haveSameShape(cells, start)) &&
    NAIVE_SYMMETRIES[symmetry].some((maps) => maps.every((map) => haveSameShape(start.map(map), start))) &&
    constraints.every(({ alive, generation, ...cell }) => hasAll(phases[generation], [cell]) === alive);
  return isRight ? phases : null;
}

/** Every pattern of a box that comes back within `longest` generations without leaving it, with its period and shift. */
export function returningPatterns(rule, width, height, longest) {
  const box = boxCells(width, height);
  const found = [];
  for (const start of subsetsOf(box)) {
    let period = 0;
    for (const cells of naiveGenerations(start, { text: rule }, PLANE)) {
      if (period > 0 && cells.length > 0 && haveSameShape(cells, start)) {
        const [from, to] = [start, cells].map(cornerAndSize);
        found.push({ start, period, dx: to.x - from.x, dy: to.y - from.y });
        break;
      }
      if (period === longest || cells.length === 0 || !hasAll(box, cells)) break;
      period++;
    }
  }
  return found;
}
