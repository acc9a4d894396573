import { PatternError } from '../life/errors.ts';
import { cornersOf, rectAround, toRect, type Point, type Rect } from '../life/geometry/geometry.ts';
import type { Job } from '../life/jobs.ts';
import { boundsOf, cellsOf, populationOf } from '../life/pattern/measure.ts';
import type { Scene } from '../life/scene.ts';
import type { Board } from '../life/topology/board.ts';
import { behaviourOf } from './behaviour.ts';
import { eachCluster } from './census/clusters.ts';
import { isLeaving, moves } from './census/motion.ts';
import { withoutIdleMarkers, environmentOf, interactionRangeOf, liveCellsOnly, scaledWork } from './environment.ts';
import { patchOf, type Patch } from './patch.ts';

const MAX_CELLS = 1_000_000n;
const MAX_SHIP_CELLS = 40;
const WORK = 20_000;
const LONGEST_PERIOD = 16;

export interface Escapes {
  /** How many ships are escaping. */
  readonly ships: number;
  /** The bounding box of all that is left without those ships. */
  readonly rest: Rect | null;
}

/**
 * The part of a ship's velocity that takes it away for good. Across a strip it only wraps round, or hits the edge
 * (null).
 */
function escapeVelocityOn(board: Board, velocity: Point): Point | null {
  const strip = board.kind === 'plane' && board.strip;
  if (!strip || velocity[strip.axis] === 0) return velocity;
  return strip.wrap ? { ...velocity, [strip.axis]: 0 } : null;
}

/** Finds the small spaceships that are flying away from everything else. */
export function* escapesFrom(scene: Scene): Job<Escapes> {
  const { cells } = withoutIdleMarkers(scene);
  const living = liveCellsOnly({ ...scene, cells });
  const { rule, board } = living;
  const conditions = {
    ...environmentOf(living),
    work: scaledWork(WORK, rule),
    longestPeriod: LONGEST_PERIOD * Math.min(rule.range, 4),
  };
  const box = boundsOf(scene.cells);
  const whole = box && toRect(box);
  if (populationOf(cells) > MAX_CELLS || cornersOf(whole ?? patchOf([])).some(({ x, y }) => Math.hypot(x, y) > 2 ** 52))
    throw new PatternError('Escaped gliders are looked for among at most 1,000,000 cells, within 2^52 of the origin.');
  const velocities = new Map<string, Point | null>();
  const ships: { rect: Rect; velocity: Point }[] = [];
  const staying: Point[] = [];

  function* velocityOf(patch: Patch): Job<Point | null> {
    const shape = `${patch.width} ${patch.cells.join()}`;
    if (!velocities.has(shape)) {
      const behaviour = yield* behaviourOf(patch, conditions);
      velocities.set(
        shape,
        behaviour && moves(behaviour) ? escapeVelocityOn(board, { x: behaviour.dx, y: behaviour.dy }) : null,
      );
    }
    return velocities.get(shape) ?? null;
  }

  for (const group of eachCluster(cellsOf(cells), interactionRangeOf(rule))) {
    yield;
    if (!group) continue;
    // Under History and Super, a wall's state is beyond those of the plain rule, so a group with a wall is no ship.
    const mayFly =
      group.length <= MAX_SHIP_CELLS * rule.range ** 2 && group.every(({ state = 1 }) => state < rule.states);
    const velocity = mayFly ? yield* velocityOf(patchOf(group)) : null;
    if (velocity) ships.push({ rect: rectAround(group), velocity });
    else staying.push(...cornersOf(rectAround(group)));
  }
  if (staying.length === 0) return { ships: 0, rest: whole };
  const home = rectAround(staying);
  const near = ships.filter(({ rect, velocity }) => !isLeaving(rect, velocity, home));
  const rest = rectAround([home, ...near.map(({ rect }) => rect)].flatMap(cornersOf));
  return { ships: ships.length - near.length, rest };
}
