// Fine control of a stamp before it is placed: nudging it and changing its phase. A "ghost" is the stamp as it would
// land.
import { shifted } from '../../../analysis/census/clusters.ts';
import { canRun } from '../../../analysis/environment.ts';
import { patchOf, pointsOf, stepPatch } from '../../../analysis/patch.ts';
import { obstacleInWords } from '../../../analysis/rewind/obstacles.ts';
import { Rewinder } from '../../../analysis/rewind/rewinder.ts';
import { cellsUnderRule } from '../../../editor/patterns/catalogue.ts';
import type { ArmedStamp, Ghost } from '../../../editor/state/armed-stamp.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import { centredOn, type Cell, type Point } from '../../../life/geometry/geometry.ts';
import { stepFrom } from '../../../life/geometry/hexagons.ts';
import type { Job } from '../../../life/jobs.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { cellsOf } from '../../../life/pattern/measure.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../../../life/scene.ts';
import { nearestOnBoard } from '../../../life/topology/board.ts';
import { ghostFrom } from './ghosts.ts';
import { isSnap } from './snaps.ts';

/**
 * A stamp is stepped on the page and not in a worker, so that keys take effect in order. This limit on the cells
 * stepped in one run keeps that short.
 */
const STAMP_WORK = 1e6;
const MOST_PHASES_REMEMBERED = 256;
const MOST_STEPS_OFF_SNAP = 64;

interface AimingDependencies extends SharedState {
  stamping: Pick<Stamping, 'heldAt' | 'ghostOf' | 'park'>;
}

/** Moves the stamp by some cells. One that has snapped is moved on in that direction until its preview changes. */
export function nudgeStamp({ ui, stamping, messages }: AimingDependencies, dx: number, dy: number): void {
  const { stamp, info } = ui.getState();
  if (!stamp) return;
  const stepOn = (from: Point, x: number, y: number) =>
    nearestOnBoard(stepFrom(from, x, y, info.rule.hexagonal), info.board);
  const ghostAt = (centre: Point) => stamping.ghostOf({ ...stamp, parked: { centre, from: null } }, null);
  const before = stamping.ghostOf(stamp);
  let held = stepOn(stamping.heldAt(stamp), dx, dy);
  for (let step = 0; step < MOST_STEPS_OFF_SNAP && ghostAt(held) === before; step++)
    held = stepOn(held, Math.sign(dx), Math.sign(dy));
  stamping.park(held);
  const { centre } = ghostAt(held);
  messages.announce(`Column ${centre.x}, row ${centre.y}`);
}

/** Runs a small scene on the plane, with no engine. */
function* runAsPatch(scene: Scene, generations: bigint): Job<Scene> {
  let patch = patchOf(cellsOf(scene.cells));
  for (let done = 0n; done < generations; done++) {
    patch = stepPatch(patch, scene.rule);
    yield;
  }
  return { ...scene, cells: patternOf(pointsOf(patch)) };
}

/** The generation before some cells, if they are spaceships, oscillators and still lifes. A string says why not. */
function phaseBefore(cells: readonly Cell[], rule: Rule): Cell[] | string {
  const scene = { ...BLANK_SCENE, cells: patternOf(cells), rule };
  const job = new Rewinder().rewind(scene, 1n, { run: runAsPatch, allowsTrail: true, work: STAMP_WORK });
  let next = job.next();
  while (!next.done) next = job.next();
  const { obstacle, cells: earlier } = next.value;
  return obstacle ? `This stamp cannot go further back: ${obstacleInWords(obstacle, 1n)}` : cellsOf(earlier);
}

/**
 * The stamp one generation on or back, at the position that it would then have. A string says why there is none.
 * `earlier` holds the phases that were stepped past, each with its centre relative to the phase after it.
 */
function stepStamp(
  stamp: ArmedStamp,
  ghost: Ghost,
  rule: Rule,
  forwards: boolean,
): (Ghost & Pick<ArmedStamp, 'earlier'>) | string {
  const { earlier = [] } = stamp;
  const last = earlier.at(-1);
  if (!forwards && last) {
    const centre = { x: ghost.centre.x + last.centre.x, y: ghost.centre.y + last.centre.y };
    return { ...last, centre, earlier: earlier.slice(0, -1) };
  }
  if (rule.background === 'alternating') return 'Under this rule a stamp cannot change its phase';
  if (!canRun(ghost.size, rule, STAMP_WORK / 4)) return 'This stamp is too large to step';
  const frame = centredOn(ghost.centre, ghost.size);
  const cells = shifted(cellsOf(cellsUnderRule({ ...stamp, ...ghost }, rule)), frame.x, frame.y);
  const next = forwards ? pointsOf(stepPatch(patchOf(cells), rule)) : phaseBefore(cells, rule);
  if (typeof next === 'string') return next;
  if (next.length === 0) return 'Nothing would be left of the stamp';
  const after = ghostFrom(next);
  const centre = { x: ghost.centre.x - after.centre.x, y: ghost.centre.y - after.centre.y };
  const before = { cells: ghost.cells, size: ghost.size, centre };
  return { ...after, earlier: forwards ? [...earlier, before].slice(-MOST_PHASES_REMEMBERED) : [] };
}

export function stepPhase({ ui, stamping, messages }: AimingDependencies, forwards: boolean): void {
  const { stamp, info } = ui.getState();
  if (!stamp) return;
  const ghost = stamping.ghostOf(stamp);
  // A stamp that has snapped is stepped from the snap's phase. It stops snapping, which would undo the step.
  const isFree = stamp.isFree || isSnap(ghost);
  const result = stepStamp(isSnap(ghost) ? { ...stamp, earlier: [] } : stamp, ghost, info.rule, forwards);
  if (typeof result === 'string') return messages.toast(result);
  const { centre, ...change } = result;
  stamping.park(centre, { ...change, family: info.rule.family, isFree });
  messages.announce(forwards ? 'One generation on' : 'One generation back');
}

/** Switches aiming on or off. While a stamp is being aimed, a press on the board moves it and does not place it. */
export function toggleAim({ ui, stamping }: AimingDependencies): void {
  const { stamp } = ui.getState();
  if (stamp) stamping.park(stamping.heldAt(stamp), { aiming: !stamp.aiming });
}
