import { PatternError } from '../life/errors.ts';
import { cornersOf, rectAround, toRect, type Point, type Rect } from '../life/geometry/geometry.ts';
import type { Job } from '../life/jobs.ts';
import { boundsOf, cellsOf, populationOf } from '../life/pattern/measure.ts';
import type { Scene } from '../life/scene.ts';
import type { Board } from '../life/topology/board.ts';
import { behaviourOf } from './behaviour.ts';
import { eachCluster } from './census/clusters.ts';
import { isLeaving, moves } from './census/motion.ts';
import { essenceOf, environmentOf, influenceOf, liveCellsOnly, scaledWork } from './environment.ts';
import { patchOf, type Patch } from './patch.ts';

const MOST_CELLS = 1_000_000n;
const MOST_CELLS_IN_A_SHIP = 40;
const WORK = 20_000;
const LONGEST_PERIOD = 16;

export interface Escapes {
  readonly ships: number;
  /** Around all that is left without them. */
  readonly rest: Rect | null;
}

/** The part of a ship's velocity that takes it away for good. Across a strip it only goes round, or meets the edge. */
function courseOn(board: Board, velocity: Point): Point | null {
  const strip = board.kind === 'plane' && board.strip;
  if (!strip || velocity[strip.axis] === 0) return velocity;
  return strip.wrap ? { ...velocity, [strip.axis]: 0 } : null;
}

/** Finds the small spaceships that are flying away from everything that is not one. */
export function* escapesFrom(scene: Scene): Job<Escapes> {
  const { cells } = essenceOf(scene);
  const living = liveCellsOnly({ ...scene, cells });
  const { rule, board } = living;
  const conditions = {
    ...environmentOf(living),
    work: scaledWork(WORK, rule),
    longestPeriod: LONGEST_PERIOD * Math.min(rule.range, 4),
  };
  const box = boundsOf(scene.cells);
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
    const shape = `${patch.width} ${patch.cells.join()}`;
    if (!velocities.has(shape)) {
      const behaviour = yield* behaviourOf(patch, conditions);
      velocities.set(
        shape,
        behaviour && moves(behaviour) ? courseOn(board, { x: behaviour.dx, y: behaviour.dy }) : null,
      );
    }
    return velocities.get(shape) ?? null;
  }

  for (const group of eachCluster(cellsOf(cells), influenceOf(rule))) {
    yield;
    if (!group) continue;
    // Under History and Super, a group with a wall in it has a state that the living lack.
    const mayFly =
      group.length <= MOST_CELLS_IN_A_SHIP * rule.range ** 2 && group.every(({ state = 1 }) => state < rule.states);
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
