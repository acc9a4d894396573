// A snap is a place, turn and phase at which the armed stamp works with a stream. These functions choose among snaps.
import { distanceBetween, distanceToSegment } from '../../../analysis/forecast/distances.ts';
import type { Fit } from '../../../analysis/forecast/part-fitting.ts';
import type { Ghost } from '../../../editor/state/armed-stamp.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import type { SnapAction } from '../worker/snap-tasks.ts';

/** A part that is in the turn and phase in which it is held counts as this many cells nearer. */
const AS_HELD_BONUS = 1.5;
/** One that lasts as it is, with nothing more added, counts as this many cells nearer. */
const LASTING_BONUS = 2;
/** Of the snaps that are equally in reach, the one whose middle is nearest wins. */
const MIDDLE_WEIGHT = 0.25;
/** Rotate chooses among the snaps that touch the stream within this many cells of the present one. */
const SAME_CONTACT_CELLS = 6;

/** The stamp is caught anywhere near the line from its `middle` to the point at which it has `contact` with the stream. */
export interface SnapPlace {
  readonly middle: Point;
  readonly contact: Point;
}

export interface Snap extends Ghost, SnapPlace {
  readonly fit: Fit;
  readonly action: SnapAction;
  /** A key that is equal for the snaps that differ only in how far along the stream they are. */
  readonly way: string;
  /** Whether it is reached only with Rotate. */
  readonly isSpare: boolean;
  readonly isAsHeld: boolean;
  /** The board's generation, and its count of changes, when the snap was found. */
  readonly generation: bigint;
  readonly changes: number;
}

export const isSnap = (ghost: Ghost): ghost is Snap => 'fit' in ghost;

export const distanceToPlace = (point: Point, { middle, contact }: SnapPlace): number =>
  distanceToSegment(point, middle, contact);

/** The lower this is, the better a place suits a stamp that is held at a point. */
export const remotenessOf = (place: SnapPlace, held: Point): number =>
  distanceToPlace(held, place) + MIDDLE_WEIGHT * distanceBetween(held, place.middle);

function leastBy(snaps: readonly Snap[], costOf: (snap: Snap) => number): Snap | null {
  let best: Snap | null = null;
  for (const snap of snaps) if (!best || costOf(snap) < costOf(best)) best = snap;
  return best;
}

/** The snap for a stamp that is held at a point. One of the `preferredWay` wins if there is one within `reach`. */
export function nearestSnap(snaps: readonly Snap[], held: Point, reach: number, preferredWay?: string): Snap | null {
  const near = snaps.filter((snap) => distanceToPlace(held, snap) <= reach);
  const preferred = near.filter(({ way }) => way === preferredWay);
  if (preferred.length > 0) return leastBy(preferred, (snap) => remotenessOf(snap, held));
  return leastBy(
    near.filter(({ isSpare }) => !isSpare),
    (snap) => remotenessOf(snap, held) - (snap.isAsHeld ? AS_HELD_BONUS : 0) - (snap.fit.isLasting ? LASTING_BONUS : 0),
  );
}

/** The snap of the next way that touches the stream at about the same point. Null if there is no other way. */
export function nextWayAfter(current: Snap, snaps: readonly Snap[]): Snap | null {
  const distanceOf = ({ contact }: Snap) => distanceBetween(contact, current.contact);
  const near = snaps.filter((snap) => distanceOf(snap) <= SAME_CONTACT_CELLS);
  const ways = [...new Set(near.map(({ way }) => way))].sort();
  const next = ways[(ways.indexOf(current.way) + 1) % ways.length];
  if (next === current.way) return null;
  // Of two that are equally near, the one in the same column wins, so that going round does not creep along the stream.
  const tieBreakOf = ({ contact }: Snap) => Math.abs(contact.x - current.contact.x) / 100;
  return leastBy(
    near.filter(({ way }) => way === next),
    (snap) => distanceOf(snap) + tieBreakOf(snap),
  );
}

const eats = ({ action }: Snap) => 'reaction' in action && action.reaction.outputs.length === 0;

/**
 * Leaves out the places at which a part eats and something is wrecked all the same, unless the search `isComplete`
 * and has found no better.
 */
export function worthOffering(snaps: readonly Snap[], isComplete: boolean): readonly Snap[] {
  const isLastResort = isComplete && !snaps.some((snap) => eats(snap) && snap.fit.isLasting);
  return isLastResort ? snaps : snaps.filter((snap) => snap.fit.isLasting || !eats(snap));
}
