import { PatternError } from '../life/errors.ts';
import { rectAround, toRect, type Point, type Rect } from '../life/geometry/geometry.ts';
import type { Job } from '../life/jobs.ts';
import { boundsOf, cellsOf, populationOf } from '../life/pattern/measure.ts';
import type { Scene } from '../life/scene.ts';
import { behaviourOf, moves } from './behaviour.ts';
import { eachCluster, INFLUENCE } from './census/clusters.ts';
import { patchOf, type Patch } from './patch.ts';

const MOST_CELLS = 1_000_000n;
const MOST_CELLS_IN_A_SHIP = 40;
const EFFORT = { work: 20_000, longestPeriod: 16 };

export interface Escapes {
  readonly ships: number;
  /** Around all that is left without them. */
  readonly rest: Rect | null;
}

const cornersOf = ({ x, y, width, height }: Rect): Point[] => [
  { x, y },
  { x: x + width - 1, y: y + height - 1 },
];

/** Whether something lies beyond one side of a rectangle, and is going further that way. */
const isLeaving = (ship: Rect, { x: dx, y: dy }: Point, { x, y, width, height }: Rect): boolean =>
  (dx > 0 && ship.x >= x + width) ||
  (dx < 0 && ship.x + ship.width <= x) ||
  (dy > 0 && ship.y >= y + height) ||
  (dy < 0 && ship.y + ship.height <= y);

/** Finds the small spaceships that are flying away from everything that is not one. */
export function* escapesFrom({ cells, rule }: Scene): Job<Escapes> {
  const box = boundsOf(cells);
  const whole = box && toRect(box);
  if (
    populationOf(cells) > MOST_CELLS ||
    cornersOf(whole ?? patchOf([])).some(({ x, y }) => Math.hypot(x, y) > 2 ** 52)
  )
    throw new PatternError('Escaped gliders are looked for among at most 1,000,000 cells, within 2^52 of the origin.');
  const velocities = new Map<string, Point | null>();
  const ships: { rect: Rect; velocity: Point }[] = [];
  const staying: Point[] = [];

  function* velocityOf(patch: Patch): Job<Point | null> {
    const shape = `${patch.width} ${patch.cells.join('')}`;
    if (!velocities.has(shape)) {
      const behaviour = yield* behaviourOf(patch, { rule, ...EFFORT });
      velocities.set(shape, behaviour && moves(behaviour) ? { x: behaviour.dx, y: behaviour.dy } : null);
    }
    return velocities.get(shape) ?? null;
  }

  for (const group of eachCluster(cellsOf(cells), INFLUENCE)) {
    yield;
    if (!group) continue;
    const velocity = group.length <= MOST_CELLS_IN_A_SHIP ? yield* velocityOf(patchOf(group)) : null;
    if (velocity) ships.push({ rect: rectAround(group), velocity });
    else staying.push(...cornersOf(rectAround(group)));
  }
  if (staying.length === 0) return { ships: 0, rest: whole };
  const home = rectAround(staying);
  const near = ships.filter(({ rect, velocity }) => !isLeaving(rect, velocity, home));
  const rest = rectAround([home, ...near.map(({ rect }) => rect)].flatMap(cornersOf));
  return { ships: ships.length - near.length, rest };
}
