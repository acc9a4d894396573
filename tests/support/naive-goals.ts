// What each goal means, on the naive reference.
import { key, naiveGenerations, pointsIn, setOf, sorted } from './naive.ts';

const PLANE = { kind: 'plane' };
export const inside = (box) => (cell) =>
  !box || (cell.x >= box.x && cell.y >= box.y && cell.x < box.x + box.width && cell.y < box.y + box.height);
export const textOf = (points) => sorted(setOf(points)).join(' ');
const between = (value, { least = 0, most = Infinity }) => least <= value && value <= most;

export const holdsAll = (points, wanted) => setOf([...points, ...wanted]).size === points.length;

export function shapeOf(points) {
  const [left, top] = ['x', 'y'].map((axis) => Math.min(...points.map((point) => point[axis])));
  return textOf(points.map(({ x, y }) => ({ x: x - left, y: y - top })));
}

export function turnsOf(points) {
  const turns = [points, points.map(({ x, y }) => ({ x: -x, y }))];
  while (turns.length < 8) turns.push(turns.at(-2).map(({ x, y }) => ({ x: -y, y: x })));
  return turns;
}

/** The cells at any generation. */
export function historyOf(points, rule = { text: 'B3/S23' }, board = PLANE) {
  const generations = naiveGenerations(points, rule, board);
  const known = [];
  return (time) => {
    while (known.length <= time) known.push(generations.next().value);
    return known[time];
  };
}

export function neighboursOf(points, { x, y }) {
  return points.filter((other) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) === 1).length;
}

/** The generation from which the population repeats, as far as `until`. */
export function lifespanOf(at, until) {
  const populations = Array.from({ length: until + 1 }, (_, time) => at(time).length);
  let earliest = Infinity;
  for (let lag = 1; lag <= 64; lag++) {
    let time = until;
    while (time >= lag && populations[time] === populations[time - lag]) time--;
    earliest = Math.min(earliest, time - lag + 1);
  }
  return Math.max(earliest, 0);
}

/** Groups of cells that touch, at a side or a corner. */
export function groupsOf(points) {
  const groups = [];
  let rest = points;
  while (rest.length > 0) {
    const group = [rest[0]];
    rest = rest.slice(1);
    for (const cell of group) {
      const touches = (other) => neighboursOf([other], cell) === 1;
      group.push(...rest.filter(touches));
      rest = rest.filter((other) => !touches(other));
    }
    groups.push(group);
  }
  return groups;
}

const GLIDER_SHAPES = ['1,0 2,1 0,2 1,2 2,2', '0,0 2,0 1,1 2,1 1,2'].flatMap((phase) =>
  turnsOf(pointsIn(phase.split(' '))).map(shapeOf),
);
export const isGlider = (points) => GLIDER_SHAPES.includes(shapeOf(points));

/** A multiple of the periods of the glider and of all common oscillators. */
const COMMON_PERIOD = 60;

/** Whether a generation comes back later, but for its gliders, which have flown on untouched. */
export function isSettled(at, time) {
  const groups = groupsOf(at(time));
  const later = groups.flatMap((group) => (isGlider(group) ? historyOf(group)(COMMON_PERIOD) : group));
  return textOf(later) === textOf(at(time + COMMON_PERIOD));
}

export function periodOf(at, longest) {
  for (let time = 1; time <= longest && at(time).length > 0; time++)
    if (shapeOf(at(time)) === shapeOf(at(0))) return { period: time, moves: textOf(at(time)) !== textOf(at(0)) };
  return null;
}

/** The first generation, up to `until`, in which a cell of the box has changed. */
export function hitOf(at, box, until) {
  const guarded = textOf(at(0).filter(inside(box)));
  for (let time = 1; time <= until; time++) if (textOf(at(time).filter(inside(box))) !== guarded) return time;
  return null;
}

const MEANINGS = {
  repeats({ period, moves = false }, at) {
    const found = periodOf(at, period);
    return found?.period === period && found.moves === moves;
  },
  count: (goal, at) => between(at(goal.at).filter(inside(goal.within)).length, goal),
  neighbours: ({ cell, count }, at) => neighboursOf(at(0), cell) === count,
  becomes: ({ at: time, cells, name, among }, at) =>
    among && !name
      ? holdsAll(at(time), cells)
      : name
        ? turnsOf(cells).some((turn) => shapeOf(turn) === shapeOf(at(time)))
        : textOf(cells) === textOf(at(time)),
  guards: ({ until, box }, at) => hitOf(at, box, until) === null,
  survives: ({ at: time, cells }, at) => holdsAll(at(time), cells),
  lasts(goal, at) {
    const horizon = goal.most ?? goal.least;
    let lifespan = lifespanOf(at, horizon + 192);
    while (lifespan <= horizon && !isSettled(at, lifespan)) lifespan++;
    return between(lifespan, goal);
  },
};

export const naiveMeets = (at, goals) => goals.every((goal) => MEANINGS[goal.kind](goal, at));

/** A challenge's board, with some cells changed or with its piece on them. */
export function boardWith({ kind, cells }, own) {
  if (kind === 'place') return [...cells, ...own];
  const [before, flipped] = [setOf(cells), setOf(own)];
  return [...cells, ...own].filter(({ x, y }) => before.has(key(x, y)) !== flipped.has(key(x, y)));
}

/** Every place and turn of a piece within an area. */
export function posesOf({ piece, area }) {
  return turnsOf(piece).flatMap((turn) => {
    const cornered = pointsIn(shapeOf(turn).split(' '));
    return squaresOf(area)
      .map((corner) => cornered.map(({ x, y }) => ({ x: x + corner.x, y: y + corner.y })))
      .filter((pose) => pose.every(inside(area)));
  });
}

export const squaresOf = ({ x, y, width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: x + (i % width), y: y + Math.floor(i / width) }));
