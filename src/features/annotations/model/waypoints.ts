// Works out from a board's waypoints and tracking where the camera is, and how fast the board runs, at any moment.
import type { Annotations, Pose } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import { driftAt } from '../../../life/geometry/marks.ts';

export type FullPose = Required<Pose>;

/** A point in a run: a generation, which may be fractional, and the time for which a pause has lasted there. */
export interface Moment {
  readonly generation: number;
  readonly pausedSeconds: number;
}

/** A new step size loses much of HashLife's cache, so a change to or from a step above this goes by powers of two. */
export const LARGEST_FREE_STEP = 16;

function stepBetween(from: number, to: number, share: number): number {
  const step = from + (to - from) * share;
  if (Math.max(from, to) <= LARGEST_FREE_STEP) return step;
  return clamp(2 ** Math.round(Math.log2(step)), Math.min(from, to), Math.max(from, to));
}

function interpolate(from: FullPose, to: FullPose, share: number): FullPose {
  const eased = share * share * (3 - 2 * share);
  const mixed = (name: keyof Pose) => from[name] + (to[name] - from[name]) * eased;
  // Zoom is interpolated geometrically, since that looks even.
  const zoom = from.zoom * (to.zoom / from.zoom) ** eased;
  return { x: mixed('x'), y: mixed('y'), zoom, speed: mixed('speed'), step: stepBetween(from.step, to.step, eased) };
}

/**
 * The pose at a moment, given the `opening` pose at the generation `first`. `isPausing` says whether a waypoint's pause
 * is under way.
 */
export function poseAt(
  { waypoints = [], track }: Annotations,
  opening: FullPose,
  first: number,
  { generation, pausedSeconds }: Moment,
): FullPose & { isPausing: boolean } {
  let pose = opening;
  let previousGeneration = first;
  // Several pauses may follow each other at one generation. This is the time spent in the one being looked at.
  let secondsIntoPause = pausedSeconds;
  let isPausing = false;
  for (const { generation: at, seconds = 0, follow: _follow, ...fields } of waypoints) {
    const next = { ...pose, ...fields };
    isPausing = at === generation && secondsIntoPause < seconds;
    if (isPausing || at > generation) {
      const share = isPausing
        ? secondsIntoPause / seconds
        : Math.max(0, (generation - previousGeneration) / (at - previousGeneration));
      pose = interpolate(pose, next, share);
      break;
    }
    if (at === generation) secondsIntoPause -= seconds;
    pose = next;
    previousGeneration = at;
  }
  const drift = driftAt(track, generation);
  return { ...pose, x: pose.x + drift.x, y: pose.y + drift.y, isPausing };
}

/**
 * The index of the `follow` waypoint that is in force at a moment, or -1. Such a waypoint keeps the pattern in view
 * from the waypoint before it until it is reached.
 */
export function followWaypointAt(
  { waypoints = [] }: Annotations,
  first: number,
  { generation, pausedSeconds }: Moment,
): number {
  let previousGeneration = first;
  // The total length of the pauses at this generation, among the waypoints looked at so far.
  let secondsOfPauses = 0;
  let index = -1;
  for (const [i, { generation: at, seconds = 0, follow }] of waypoints.entries()) {
    const hasBegun =
      generation > previousGeneration || (generation === at && (pausedSeconds > secondsOfPauses || seconds === 0));
    if (hasBegun && generation <= at) index = follow ? i : -1;
    if (at === generation) secondsOfPauses += seconds;
    if (at > generation || pausedSeconds < secondsOfPauses) break;
    previousGeneration = at;
  }
  return index;
}

/** The next generation at which the run must halt, for a waypoint's pause or for its stop. */
export function nextHalt({ stop, waypoints = [] }: Annotations, generation: number): number | undefined {
  const pause = waypoints.find((waypoint) => waypoint.seconds && waypoint.generation > generation)?.generation;
  const halt = Math.min(pause ?? Infinity, stop !== undefined && stop > generation ? stop : Infinity);
  return halt === Infinity ? undefined : halt;
}
