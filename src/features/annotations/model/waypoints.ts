// Where a board's annotations put the camera, and how fast they run, at any moment.
import type { Annotations, Pose } from '../../../life/annotations.ts';
import { driftAt } from '../../../life/geometry/marks.ts';

export type FullPose = Required<Pose>;

/** A generation, perhaps with a share of the next, and for how many seconds the run has stood at it. */
export interface Moment {
  readonly generation: number;
  readonly held: number;
}

function between(from: FullPose, to: FullPose, share: number): FullPose {
  const eased = share * share * (3 - 2 * share);
  const mixed = (name: keyof Pose) => from[name] + (to[name] - from[name]) * eased;
  // A zoom feels even when it multiplies evenly.
  const zoom = from.zoom * (to.zoom / from.zoom) ** eased;
  return { x: mixed('x'), y: mixed('y'), zoom, speed: mixed('speed'), step: mixed('step') };
}

/** `opening` is the pose at the generation `first`. While a pause lasts, the result `waits`. */
export function poseAt(
  { waypoints = [], track }: Annotations,
  opening: FullPose,
  first: number,
  { generation, held }: Moment,
): FullPose & { waits: boolean } {
  let pose = opening;
  let since = first;
  let left = held;
  let waits = false;
  for (const { generation: at, seconds = 0, follow: _follow, ...set } of waypoints) {
    const next = { ...pose, ...set };
    waits = at === generation && left < seconds;
    if (waits || at > generation) {
      pose = between(pose, next, waits ? left / seconds : Math.max(0, (generation - since) / (at - since)));
      break;
    }
    if (at === generation) left -= seconds;
    [pose, since] = [next, at];
  }
  const drift = driftAt(track, generation);
  return { ...pose, x: pose.x + drift.x, y: pose.y + drift.y, waits };
}

/** The place of the waypoint that keeps the pattern in view just now, or -1. It does so from the one before until it is reached. */
export function followWaypointAt({ waypoints = [] }: Annotations, first: number, { generation, held }: Moment): number {
  let since = first;
  let pausedSeconds = 0;
  let place = -1;
  for (const [i, { generation: at, seconds = 0, follow }] of waypoints.entries()) {
    const hasBegun = generation > since || (generation === at && (held > pausedSeconds || seconds === 0));
    if (hasBegun && generation <= at) place = follow ? i : -1;
    if (at === generation) pausedSeconds += seconds;
    if (at > generation || held < pausedSeconds) break;
    since = at;
  }
  return place;
}

/** The next generation at which a run must come to rest, if only for a pause. */
export function nextHalt({ stop, waypoints = [] }: Annotations, generation: number): number | undefined {
  const pause = waypoints.find((waypoint) => waypoint.seconds && waypoint.generation > generation)?.generation;
  const halt = Math.min(pause ?? Infinity, stop !== undefined && stop > generation ? stop : Infinity);
  return halt === Infinity ? undefined : halt;
}
