// The lines that spaceships fly along, and the spacing between two ships in lanes and generations.
import type { Point } from '../../life/geometry/geometry.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { pointsOf } from '../patch.ts';

/** A ship as a point that moves evenly, on the line that it flies along. */
export interface ShipTrack extends Point {
  readonly vx: number;
  readonly vy: number;
}

/**
 * A ship's track: the mean position of its cells over a period, taken back to now. It is the same line in every phase.
 */
export function trackOf({ x, y, behaviour: { phases, period, dx, dy } }: PlacedBehaviour): ShipTrack {
  const vx = dx / period;
  const vy = dy / period;
  const cells = phases.flatMap((phase, age) => pointsOf(phase).map((cell) => [cell.x - vx * age, cell.y - vy * age]));
  const mean = (axis: number) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  return { x: x + mean(0), y: y + mean(1), vx, vy };
}

const roundedSize = (value: number) => Math.round(Math.abs(value) * 100) / 100;

/**
 * How far a point is to the side of a track: in rows for an orthogonal track, and in half-diagonals for a diagonal one.
 */
export const laneOf = ({ x, y }: Point, track: ShipTrack): number =>
  ((x - track.x) * track.vy - (y - track.y) * track.vx) / Math.max(Math.abs(track.vx), Math.abs(track.vy));

export type Spacing =
  /** The two ships keep pace, and one is this many generations behind. */
  | { kind: 'following'; lanes: number; generations: number }
  /** The two ships are level in this many generations, or were this long ago. */
  | { kind: 'closing' | 'parting'; lanes: number; generations: number }
  /** One ship reaches the crossing this many generations before the other. */
  | { kind: 'crossing'; generations: number };

export function spacingOf(a: ShipTrack, b: ShipTrack): Spacing {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const turn = a.vx * b.vy - a.vy * b.vx;
  if (Math.abs(turn) > 1e-9)
    return { kind: 'crossing', generations: roundedSize((dx * (b.vy - a.vy) - dy * (b.vx - a.vx)) / turn) };
  const lanes = roundedSize(laneOf(b, a));
  const timeAt = (vx: number, vy: number) => (dx * vx + dy * vy) / (vx * vx + vy * vy);
  if (a.vx === b.vx && a.vy === b.vy) return { kind: 'following', lanes, generations: roundedSize(timeAt(a.vx, a.vy)) };
  const level = timeAt(a.vx - b.vx, a.vy - b.vy);
  return { kind: level >= 0 ? 'closing' : 'parting', lanes, generations: roundedSize(level) };
}
