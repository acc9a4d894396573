import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { sameCells } from '../../life/pattern/combine.ts';
import { boundsOf, cellsOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { backgroundAt } from '../../life/rules/rule.ts';
import type { Scene } from '../../life/scene.ts';
import { areaOf, type Board } from '../../life/topology/board.ts';
import { Universe } from '../../life/universe.ts';
import { wrapSizeOf } from '../census/cell-map.ts';
import type { Motion } from '../census/motion.ts';

const LONGEST_PERIOD = 20_000;
/** A pattern that has grown by this factor, plus this many cells or this far across, is taken never to come back. */
const MAX_GROWTH = 16n;
const MAX_ADDED_CELLS = 10_000n;
const MAX_SPREAD = 256n;

/** The coordinate at which the widest empty band ends, on an axis that wraps after `lap` cells. */
function seamOf(places: readonly number[], lap: number): number {
  const sorted = [...new Set(places)].sort((a, b) => a - b);
  const gapBefore = (i: number) => (i > 0 ? sorted[i] - sorted[i - 1] : sorted[0] + lap - sorted[sorted.length - 1]);
  return sorted[sorted.reduce((best, _, i) => (gapBefore(i) > gapBefore(best) ? i : best), 0)];
}

/**
 * Puts a pattern that lies across an untwisted wrapped edge in one piece, by moving the wrapped part beyond the edge.
 */
export function unwrapped(pattern: Pattern, board: Board): Pattern {
  const { width, height } = wrapSizeOf(board);
  if (!width && !height) return pattern;
  let cells = cellsOf(pattern);
  for (const [axis, lap] of [['x', width] as const, ['y', height] as const]) {
    if (!lap) continue;
    const seam = seamOf(
      cells.map((cell) => cell[axis]),
      lap,
    );
    cells = cells.map((cell) => (cell[axis] < seam ? { ...cell, [axis]: cell[axis] + lap } : cell));
  }
  return patternOf(cells);
}

/**
 * The shift that turns `before` into `after`. Null if there is none, or if it is along an axis with dead or twisted
 * edges.
 */
export function shiftBetween(before: Pattern, after: Pattern, board: Board): { dx: number; dy: number } | null {
  if (sameCells(before, after)) return { dx: 0, dy: 0 };
  const [from, to] = [before, after].map((cells) => unwrapped(cells, board));
  const a = boundsOf(from);
  const b = boundsOf(to);
  if (!a || !b || !sameCells(translate(from, b.x - a.x, b.y - a.y), to)) return null;
  const wrapSize = wrapSizeOf(board);
  const area = areaOf(board, Infinity);
  const along = (axis: 'x' | 'y', side: 'width' | 'height') => {
    const shift = Number(b[axis] - a[axis]);
    const lap = wrapSize[side];
    if (lap) return shift - Math.round(shift / lap) * lap;
    return shift === 0 || !area || area[side] === Infinity ? shift : null;
  };
  const dx = along('x', 'width');
  const dy = along('y', 'height');
  return dx === null || dy === null ? null : { dx, dy };
}

/** When a whole scene first comes back, and how far it has moved. Null if it is not seen to. */
export function* recurrenceOf(scene: Scene, resources: Resources): Job<Motion | null> {
  const { rule, board, generation } = scene;
  const universe = new Universe(scene, resources);
  const population = universe.population();
  const start = board.kind === 'plane' && boundsOf(scene.cells);
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    yield* universe.advanceTo(generation + BigInt(period));
    yield;
    const now = universe.population();
    if (now > population * MAX_GROWTH + MAX_ADDED_CELLS) return null;
    if (now !== population || backgroundAt(rule, universe.generation) !== backgroundAt(rule, generation)) continue;
    const box = boundsOf(universe.scene.cells);
    if (box && start && box.width + box.height > (start.width + start.height) * MAX_GROWTH + MAX_SPREAD) return null;
    const shift = shiftBetween(scene.cells, universe.scene.cells, board);
    if (shift) return { period, ...shift };
  }
  return null;
}
