// Things that repeat, placed on the plane, and whether they will ever disturb one another.
import { commonPeriod } from '../../life/bits.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { phaseAt } from '../behaviour.ts';
import type { Claim } from '../census/confirm.ts';
import { pointsOf } from '../patch.ts';

/** How something moves: every cell stays within the box as that travels evenly, by (vx, vy) a generation. */
export interface Course {
  readonly period: number;
  readonly vx: number;
  readonly vy: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Parts that all have one velocity. */
export function courseOf(parts: readonly Claim[]): Course {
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
      [left, right] = [Math.min(left, corner.x), Math.max(right, corner.x + phase.width - 1)];
      [top, bottom] = [Math.min(top, corner.y), Math.max(bottom, corner.y + phase.height - 1)];
    }
  }
  return { period, vx, vy, left, top, right, bottom };
}

/** Its parts and its course are relative to (x, y). */
export interface Body extends Point {
  readonly shape: { readonly parts: readonly Claim[]; readonly course: Course };
}

/** Covers the rounding of speeds such as c/3. */
const SLACK = 1e-6;

/** The last generation from now on in which their boxes are within `reach`: -1 for none, Infinity if they keep pace. */
export function lastNear(a: Body, b: Body, reach: number): number {
  const ours = a.shape.course;
  const theirs = b.shape.course;
  let from = 0;
  let until = Infinity;
  for (let axis = 0; axis < 2; axis++) {
    // They are near on this axis while `a` has gained on `b` by between these two.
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

/** For two that keep pace and are apart just now: whether any of their cells ever come within `reach`. */
export function everWithin(a: Body, b: Body, reach: number): boolean {
  const period = commonPeriod(a.shape.course.period, b.shape.course.period);
  for (let generation = 1; generation < period; generation++) {
    const theirs = cellsAt(b, generation);
    for (const { x, y } of cellsAt(a, generation))
      if (theirs.some((other) => Math.abs(other.x - x) <= reach && Math.abs(other.y - y) <= reach)) return true;
  }
  return false;
}
