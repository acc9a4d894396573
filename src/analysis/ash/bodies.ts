// A body is a periodic object placed on the plane. These functions tell whether two will ever disturb each other.
import { commonPeriod } from '../../life/bits.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { phaseAt } from '../behaviour.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { pointsOf } from '../patch.ts';

/** A box that moves by (vx, vy) each generation, and that contains an object's cells in every phase. */
export interface Trajectory {
  readonly period: number;
  readonly vx: number;
  readonly vy: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The trajectory of some parts, which must all have the same velocity. */
export function trajectoryOf(parts: readonly PlacedBehaviour[]): Trajectory {
  const [{ behaviour: first }] = parts;
  const vx = first.dx / first.period;
  const vy = first.dy / first.period;
  let period = 1;
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { x, y, behaviour } of parts) {
    period = commonPeriod(period, behaviour.period);
    for (const [age, phase] of behaviour.phases.entries()) {
      const corner = { x: x + phase.x - vx * age, y: y + phase.y - vy * age };
      left = Math.min(left, corner.x);
      right = Math.max(right, corner.x + phase.width - 1);
      top = Math.min(top, corner.y);
      bottom = Math.max(bottom, corner.y + phase.height - 1);
    }
  }
  return { period, vx, vy, left, top, right, bottom };
}

/** A periodic object. Its parts and its trajectory are relative to (x, y). */
export interface Body extends Point {
  readonly shape: { readonly parts: readonly PlacedBehaviour[]; readonly trajectory: Trajectory };
}

/** A tolerance for the rounding of speeds such as c/3. */
const SLACK = 1e-6;

/**
 * The last generation from now on in which two bodies' boxes are within `reach`. It is -1 if they never are, and
 * Infinity if they are and keep pace.
 */
export function lastNear(a: Body, b: Body, reach: number): number {
  const ours = a.shape.trajectory;
  const theirs = b.shape.trajectory;
  let from = 0;
  let until = Infinity;
  for (let axis = 0; axis < 2; axis++) {
    // The boxes overlap on this axis while `a` has gained between `least` and `most` cells on `b`.
    const least = axis ? b.y + theirs.top - a.y - ours.bottom : b.x + theirs.left - a.x - ours.right;
    const most = axis ? b.y + theirs.bottom - a.y - ours.top : b.x + theirs.right - a.x - ours.left;
    const low = least - reach - SLACK;
    const high = most + reach + SLACK;
    const speed = axis ? ours.vy - theirs.vy : ours.vx - theirs.vx;
    if (speed === 0) {
      if (low > 0 || high < 0) return -1;
    } else {
      from = Math.max(from, (speed > 0 ? low : high) / speed);
      until = Math.min(until, (speed > 0 ? high : low) / speed);
    }
  }
  return from <= until ? until : -1;
}

export const cellsAt = ({ x, y, shape }: Body, generation: number): Point[] =>
  shape.parts.flatMap((part) =>
    pointsOf(phaseAt(part.behaviour, generation)).map((cell) => ({ x: x + part.x + cell.x, y: y + part.y + cell.y })),
  );

/** Whether any cells of two bodies ever come within `reach`. The bodies must keep pace, and be apart just now. */
export function everWithin(a: Body, b: Body, reach: number): boolean {
  const period = commonPeriod(a.shape.trajectory.period, b.shape.trajectory.period);
  for (let generation = 1; generation < period; generation++) {
    const theirs = cellsAt(b, generation);
    for (const { x, y } of cellsAt(a, generation))
      if (theirs.some((other) => Math.abs(other.x - x) <= reach && Math.abs(other.y - y) <= reach)) return true;
  }
  return false;
}
