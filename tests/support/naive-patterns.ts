// Measures objects of Life on the plane with the naive reference. Cells are lists of points.
import { key, naiveGenerations, naiveRun, pointsIn, setOf } from './naive.ts';

const LIFE = { text: 'B3/S23' };
const PLANE = { kind: 'plane' };
const LONGEST_PERIOD = 400;
/** A multiple of every period that is found in ash. */
const ASH_PERIOD = 60;

export const run = (points, generations) => pointsIn(naiveRun(setOf(points), LIFE, PLANE, generations));

export function without(points, others) {
  const unwanted = setOf(others);
  return points.filter(({ x, y }) => !unwanted.has(key(x, y)));
}

const cornerOf = (points) => ({ x: Math.min(...points.map(({ x }) => x)), y: Math.min(...points.map(({ y }) => y)) });

/** When the cells first have their shape again, and how far they have moved. Null if that is not by `longest`. */
export function firstReturn(start, longest = LONGEST_PERIOD) {
  const from = cornerOf(start);
  const generations = naiveGenerations(start, LIFE, PLANE);
  generations.next();
  for (let period = 1; period <= longest; period++) {
    const points = generations.next().value;
    if (points.length !== start.length) continue;
    const to = cornerOf(points);
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const moved = start.map(({ x, y }) => ({ x: x + dx, y: y + dy }));
    if (without(points, moved).length === 0) return { period, dx, dy };
  }
  return null;
}

/** The first generation in which all the cells are alive again, with some spaceships and nothing else. */
export function gunPeriodOf(start) {
  const generations = naiveGenerations(start, LIFE, PLANE);
  generations.next();
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    const points = generations.next().value;
    if (points.length <= start.length || without(start, points).length > 0) continue;
    if (shipsIn(without(points, start))) return period;
  }
  return null;
}

/** The population in each generation, from the first to `last`. */
export function populationsOf(start, last) {
  const generations = naiveGenerations(start, LIFE, PLANE);
  return Array.from({ length: last + 1 }, () => generations.next().value.length);
}

/** Groups cells that are at most `reach` apart. */
export function groupsOf(points, reach = 2) {
  const waiting = setOf(points);
  const groups = [];
  for (const first of points) {
    if (!waiting.delete(key(first.x, first.y))) continue;
    const group = [first];
    for (const cell of group)
      for (let y = cell.y - reach; y <= cell.y + reach; y++)
        for (let x = cell.x - reach; x <= cell.x + reach; x++) if (waiting.delete(key(x, y))) group.push({ x, y });
    groups.push(group);
  }
  return groups;
}

/** The motion of each spaceship of period 4 among some cells, or null if there is anything else. */
export function shipsIn(points) {
  const motions = groupsOf(points).map((group) => firstReturn(group, 4));
  return motions.every((motion) => motion && (motion.dx || motion.dy)) ? motions : null;
}

/** Whether some cells are nothing but ash that repeats in place, and ships that fly on without harm. */
export function isSettled(points) {
  const ships = groupsOf(points).filter((group) => shipsIn(group));
  const ash = without(points, ships.flat());
  const later = run(points, ASH_PERIOD);
  return without(ash, later).length === 0 && shipsIn(without(later, ash))?.length === ships.length;
}
