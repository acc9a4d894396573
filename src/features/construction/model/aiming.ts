// Fine control of a stamp before it is placed.
import type { Ghost, ArmedStamp } from '../../../editor/state/armed-stamp.ts';
import { behaviourOf, phaseAt } from '../../../analysis/behaviour.ts';
import { shifted } from '../../../analysis/census/clusters.ts';
import { canRun } from '../../../analysis/environment.ts';
import { patchOf, pointsOf, stepPatch, type Patch } from '../../../analysis/patch.ts';
import { centredOn } from '../../../life/geometry/geometry.ts';
import { stepFrom } from '../../../life/geometry/hexagons.ts';
import { cellsOf } from '../../../life/pattern/measure.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { nearestOnBoard } from '../../../life/topology/board.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { cellsUnderRule } from '../../../editor/patterns/catalogue.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import { ghostFrom } from './ghosts.ts';

/** A stamp is stepped on the page, so that keys take effect in order. This keeps that to a few milliseconds. */
const EFFORT = { work: 1e6, longestPeriod: 256 };
const MOST_REMEMBERED = 256;

interface AimingDependencies extends SharedState {
  stamping: Pick<Stamping, 'ghostOf' | 'park'>;
}

/** The place to snap to that is nearest in a direction. */
function snapBeyond({ centre }: Ghost, snaps: readonly Ghost[], dx: number, dy: number): Ghost | undefined {
  const distanceOf = (snap: Ghost) => Math.hypot(snap.centre.x - centre.x, snap.centre.y - centre.y);
  return snaps
    .filter((snap) => (snap.centre.x - centre.x) * dx + (snap.centre.y - centre.y) * dy > 0)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .at(0);
}

/** By some cells, or where it snaps, to the next place that way. */
export function nudgeStamp({ ui, stamping, messages }: AimingDependencies, dx: number, dy: number): void {
  const { stamp, info } = ui.getState();
  if (!stamp) return;
  const ghost = stamping.ghostOf(stamp);
  const centre = stamp.snaps
    ? (snapBeyond(ghost, stamp.snaps, dx, dy) ?? ghost).centre
    : nearestOnBoard(stepFrom(ghost.centre, dx, dy, info.rule.hexagonal), info.board);
  stamping.park(centre);
  messages.announce(`Column ${centre.x}, row ${centre.y}`);
}

/** Null unless it repeats. */
function phaseBefore(patch: Patch, rule: Rule, parity: number): Patch | null {
  const job = behaviourOf(patch, { rule, parity, ...EFFORT });
  let next = job.next();
  while (!next.done) next = job.next();
  const behaviour = next.value;
  if (!behaviour || behaviour.isGun) return null;
  const last = phaseAt(behaviour, behaviour.period - 1);
  return { ...last, x: last.x - behaviour.dx, y: last.y - behaviour.dy };
}

/** Gives the stamp its next generation or its last, where that would be. A string says why it cannot. */
function stepped(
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
  if (!canRun(ghost.size, rule, EFFORT.work / 4)) return 'This stamp is too large to step';
  const frame = centredOn(ghost.centre, ghost.size);
  const patch = patchOf(shifted(cellsOf(cellsUnderRule({ ...stamp, ...ghost }, rule)), frame.x, frame.y));
  const next = forwards ? stepPatch(patch, rule) : phaseBefore(patch, rule, 0);
  if (!next) return 'This stamp has no earlier phase';
  if (next.population === 0) return 'Nothing would be left of the stamp';
  const after = ghostFrom(pointsOf(next));
  const centre = { x: ghost.centre.x - after.centre.x, y: ghost.centre.y - after.centre.y };
  const before = { cells: ghost.cells, size: ghost.size, centre };
  return { ...after, earlier: forwards ? [...earlier, before].slice(-MOST_REMEMBERED) : [] };
}

export function stepPhase({ ui, stamping, messages }: AimingDependencies, forwards: boolean): void {
  const { stamp, info } = ui.getState();
  if (!stamp) return;
  const result = stepped(stamp, stamping.ghostOf(stamp), info.rule, forwards);
  if (typeof result === 'string') return messages.toast(result);
  const { centre, ...change } = result;
  stamping.park(centre, { ...change, family: info.rule.family, snaps: undefined });
  messages.announce(forwards ? 'One generation on' : 'One generation back');
}

/** While a stamp is being aimed, a press only moves it. */
export function toggleAim({ ui, stamping }: AimingDependencies): void {
  const { stamp } = ui.getState();
  if (stamp) stamping.park(stamping.ghostOf(stamp).centre, { aiming: !stamp.aiming });
}
