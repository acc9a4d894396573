// The spaceships on a board, and which way they fly, found by running each group of cells alone.
import { naiveRun, pointsIn, setOf } from './naive.ts';

const PLANE = { kind: 'plane' };
const SHIP_PERIOD = 4;
const MOST_SHIP_CELLS = 30;

export const runFor = (points, { rule, board }, generations) =>
  pointsIn(naiveRun(setOf(points), rule, board, generations));

export const compassOf = ({ dx, dy }) =>
  [['north', '', 'south'][Math.sign(dy) + 1], ['west', '', 'east'][Math.sign(dx) + 1]].filter(Boolean).join('-');

/** The direction of each glider in "a glider to the north-east and 2 gliders to the south-west". */
export const directionsIn = (text) =>
  [...text.matchAll(/(\S+) gliders? to the ([a-z-]+)/g)].flatMap(([, count, direction]) =>
    Array(Number(count) || 1).fill(direction),
  );

function groupsOf(points) {
  const waiting = new Set(points);
  const groups = [];
  for (const first of waiting) {
    waiting.delete(first);
    const group = [first];
    for (const { x, y } of group)
      for (const other of waiting)
        if (Math.abs(other.x - x) <= 2 && Math.abs(other.y - y) <= 2 && waiting.delete(other)) group.push(other);
    groups.push(group);
  }
  return groups;
}

const cornerOf = (points) => ({ x: Math.min(...points.map(({ x }) => x)), y: Math.min(...points.map(({ y }) => y)) });

/** The ships of period 4 that are clear of everything else, each with its corner and its motion in a period. */
export function shipsAmong(points, rule) {
  return groupsOf(points).flatMap((group) => {
    if (group.length > MOST_SHIP_CELLS) return [];
    const later = runFor(group, { rule, board: PLANE }, SHIP_PERIOD);
    if (later.length !== group.length) return [];
    const corner = cornerOf(group);
    const dx = cornerOf(later).x - corner.x;
    const dy = cornerOf(later).y - corner.y;
    const cells = setOf(later);
    const isShip = (dx !== 0 || dy !== 0) && group.every(({ x, y }) => cells.has(`${x + dx},${y + dy}`));
    return isShip ? [{ ...corner, dx, dy, direction: compassOf({ dx, dy }) }] : [];
  });
}

/** The directions of the ships that a pattern on the plane gains in some generations, one for each ship, in order. */
export function shipsGained(points, rule, generations) {
  const gained = shipsAmong(runFor(points, { rule, board: PLANE }, generations), rule).map(
    ({ direction }) => direction,
  );
  for (const { direction } of shipsAmong(points, rule)) {
    if (!gained.includes(direction)) return [`fewer to the ${direction}`];
    gained.splice(gained.indexOf(direction), 1);
  }
  return gained.sort();
}

/** Whether what lies in a rectangle is the same some generations later, and is not empty. */
export function repeatsWithin({ x, y, width, height }, points, world, generations) {
  const inside = (cells) =>
    cells.filter((cell) => cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height);
  const [now, later] = [points, runFor(points, world, generations)].map((cells) =>
    [...setOf(inside(cells))].sort().join(' '),
  );
  return now !== '' && now === later;
}
