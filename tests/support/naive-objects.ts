// The objects on a Life board, found by running each group of cells alone. It shares nothing with src/analysis.
import { naiveGenerations } from './naive.ts';

export const PLANE = { kind: 'plane' };
const USUAL_PERIOD = 30;
/** Only the widest groups are run for this long. */
const LONGEST_PERIOD = 256;
const WIDEST_REACH = 8;
const MOST_CELLS = 150;
const MOST_ISLANDS = 12;

/** A cell is one small integer. With the strings of naive.ts, reading every generation would take four times as long. */
const SPAN = 2 ** 15;
const key = (x, y) => (y + SPAN / 2) * SPAN + x + SPAN / 2;
const pointAt = (cell) => ({ x: (cell % SPAN) - SPAN / 2, y: Math.floor(cell / SPAN) - SPAN / 2 });
export const pointsIn = (cells) => [...cells].map(pointAt);
export const setOf = (points) => new Set<number>(points.map(({ x, y }) => key(x, y)));

export const minus = (a, b) => new Set<number>([...a].filter((cell) => !b.has(cell)));
export const plus = (...sets) => new Set<number>(sets.flatMap((cells) => [...cells]));
export const within = (part, whole) => [...part].every((cell) => whole.has(cell));
export const same = (a, b) => a.size === b.size && within(a, b);
export const moved = (points, dx, dy) => points.map(({ x, y }) => ({ x: x + dx, y: y + dy }));

const wrap = (value, side) => ((value % side) + side) % side;
const keyOn = (board, x, y) => (board.wrap ? key(wrap(x, board.width), wrap(y, board.height)) : key(x, y));
export const folded = (board, points) => new Set<number>(points.map(({ x, y }) => keyOn(board, x, y)));

function step(board, cells) {
  const hasWalls = board.kind === 'bounded' && !board.wrap;
  // For each place, how many of the nine cells at and around it are alive.
  const counts = new Map<number, number>();
  for (const { x, y } of pointsIn(cells)) {
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        if (hasWalls && (column < 0 || row < 0 || column >= board.width || row >= board.height)) continue;
        const place = keyOn(board, column, row);
        counts.set(place, (counts.get(place) ?? 0) + 1);
      }
    }
  }
  const next = new Set<number>();
  counts.forEach((count, place) => (count === 3 || (count === 4 && cells.has(place))) && next.add(place));
  return next;
}

export function runOn(board, cells, generations): Set<number> {
  for (let i = 0; i < generations; i++) cells = step(board, cells);
  return cells;
}

/** Every generation of some cells, each worked out when it is first asked for. */
export function historyOf(board, cells) {
  const ages = [cells];
  return (age): Set<number> => {
    while (ages.length <= age) ages.push(runOn(board, ages.at(-1), 1));
    return ages[age];
  };
}

function square(reach) {
  const offsets = [];
  for (let y = -reach; y <= reach; y++) for (let x = -reach; x <= reach; x++) offsets.push({ x, y });
  return offsets;
}

/** Some cells, and all places within `reach` of them. */
export function widened(board, cells, reach = 1) {
  const offsets = square(reach);
  const points = pointsIn(cells).flatMap(({ x, y }) => moved(offsets, x, y));
  return folded(board, points);
}

export const meet = (a, b) => [...a].some((cell) => b.has(cell));

/** Whether some cells are all alive, and no other touches them. */
export const standClear = (board, part, whole) =>
  within(part, whole) && !meet(widened(board, part), minus(whole, part));

/** Chains of cells within `reach`. One that crosses a wrapped edge goes on beyond it. */
function chainsOf(board, cells, reach) {
  const waiting = new Set<number>(cells);
  const offsets = square(reach);
  const chains = [];
  for (const first of waiting) {
    waiting.delete(first);
    const chain = pointsIn([first]);
    for (const cell of chain)
      for (const near of moved(offsets, cell.x, cell.y))
        if (waiting.delete(keyOn(board, near.x, near.y))) chain.push(near);
    chains.push(chain);
  }
  return chains;
}

const cornerOf = (points) => ({ x: Math.min(...points.map(({ x }) => x)), y: Math.min(...points.map(({ y }) => y)) });

export function shapeOf(points) {
  const { x, y } = cornerOf(points);
  return [...setOf(moved(points, -x, -y))].sort((a, b) => a - b).join(' ');
}

export const TURNS = [1, -1].flatMap((a) =>
  [1, -1].flatMap((b) => [({ x, y }) => ({ x: a * x, y: b * y }), ({ x, y }) => ({ x: a * y, y: b * x })]),
);

/** The same for phases that are turned, mirrored or moved. */
export const formOf = (phases) => phases.flatMap((points) => TURNS.map((turn) => shapeOf(points.map(turn)))).sort()[0];

/** Null unless the cells come back when alone. Dead edges count, and wrapped ones do not. */
export function motionOf(board, points, longest = USUAL_PERIOD) {
  if (points.length === 0 || points.length > MOST_CELLS) return null;
  const phases = [points];
  const shape = shapeOf(points);
  while (phases.length <= longest) {
    const next = pointsIn(runOn(board.wrap ? PLANE : board, setOf(phases.at(-1)), 1));
    if (next.length === 0) return null;
    if (next.length === points.length && shapeOf(next) === shape) {
      const period = phases.length;
      const dx = cornerOf(next).x - cornerOf(points).x;
      const dy = cornerOf(next).y - cornerOf(points).y;
      const at = (age) =>
        moved(phases[wrap(age, period)], Math.floor(age / period) * dx, Math.floor(age / period) * dy);
      return { phases, period, dx, dy, at };
    }
    phases.push(next);
  }
  return null;
}

/** Like `motionOf` on the plane, for any period up to the longest. The quicker stepper first rules out most of what does not repeat. */
function slowMotionOf(points) {
  if (points.length > MOST_CELLS) return null;
  const generations = naiveGenerations(points, { text: 'B3/S23' }, PLANE);
  const shape = shapeOf(generations.next().value);
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    const now = generations.next().value;
    if (now.length === points.length && shapeOf(now) === shape) return motionOf(PLANE, points, period);
  }
  return null;
}

/** Something that repeats, parted as finely as it can be into what would run the same alone. */
function partsOf(board, points, whole) {
  const islands = chainsOf(PLANE, setOf(points), 1);
  if (islands.length > MOST_ISLANDS) return [whole];
  for (let choice = 1; choice < 2 ** (islands.length - 1); choice++) {
    const some = islands.filter((_, i) => choice & (1 << i)).flat();
    const others = islands.filter((_, i) => !(choice & (1 << i))).flat();
    const longest = Math.max(USUAL_PERIOD, whole.period);
    const first = motionOf(board, some, longest);
    const second = first && motionOf(board, others, longest);
    if (second && whole.phases.every((phase, age) => same(setOf(phase), setOf([...first.at(age), ...second.at(age)]))))
      return [...partsOf(board, some, first), ...partsOf(board, others, second)];
  }
  return [whole];
}

export const drawn = (rows) =>
  rows.split('/').flatMap((row, y) => row.split('').flatMap((cell, x) => (cell === 'O' ? [{ x, y }] : [])));

const PULSAR_HALF = '..OOO...OOO//O....O.O....O/O....O.O....O/O....O.O....O/..OOO...OOO';

export const PICTURES = {
  block: 'OO/OO',
  beehive: '.OO/O..O/.OO',
  loaf: '.OO/O..O/.O.O/..O',
  boat: 'OO/O.O/.O',
  ship: 'OO/O.O/.OO',
  tub: '.O/O.O/.O',
  pond: '.OO/O..O/O..O/.OO',
  eater: 'OO/O.O/..O/..OO',
  blinker: 'OOO',
  toad: '.OOO/OOO',
  beacon: 'OO/OO/..OO/..OO',
  clock: '..O/O.O/.O.O/.O',
  mold: '...OO/..O..O/O..O.O/....O/O.OO/.O',
  'figure eight': 'OOO/OOO/OOO/...OOO/...OOO/...OOO',
  pulsar: `${PULSAR_HALF}//${PULSAR_HALF.split('/').reverse().join('/')}`,
  pentadecathlon: '..O....O/OO.OOOO.OO/..O....O',
  glider: '.O/..O/OOO',
  'lightweight spaceship': 'O..O/....O/O...O/.OOOO',
};

export const shapeNamed = (noun) => drawn(PICTURES[noun]);

const NOUNS = new Map(Object.keys(PICTURES).map((noun) => [formOf(motionOf(PLANE, shapeNamed(noun)).phases), noun]));

/** The objects among some cells, each with a noun from `PICTURES` or "other", and the cells that are part of none. */
export function objectsOn(board, cells, reaches = [2, 4, 8]) {
  let objects = [];
  let unknown = new Set<number>(cells);
  for (const reach of reaches) {
    for (const chain of unknown.size > 0 ? chainsOf(board, cells, reach) : []) {
      const own = folded(board, chain);
      const whole = meet(own, unknown) && (motionOf(board, chain) ?? (reach === WIDEST_REACH && slowMotionOf(chain)));
      if (!whole) continue;
      unknown = minus(unknown, own);
      objects = objects.filter((object) => !meet(object.cells, own));
      for (const part of partsOf(board, chain, whole))
        objects.push({ ...part, cells: folded(board, part.at(0)), noun: NOUNS.get(formOf(part.phases)) ?? 'other' });
    }
  }
  return { objects, unknown };
}
