import { project, unproject } from '../../../life/geometry/hexagons.ts';
import { poseAt } from '../../annotations/index.ts';
import { followingArea } from './following.ts';
import type { ExportContext } from './source.ts';
import { middleOfRect, momentAt, rectAt, type RunMoment, type RunStretch, type Subject } from './subject.ts';

/** Shows what the annotations' camera shows, as it tracks and passes its waypoints. */
export async function scriptSubject(context: ExportContext): Promise<Subject> {
  const { annotations, screen, run, info } = context.source;
  const { track, canvas = screen.size } = annotations;
  const waypoints = [...(annotations.waypoints ?? [])];
  const opening = { ...screen.openingView, speed: 1, step: 1 };
  const scriptedArea = ({ generation, glide, pausedSeconds }: RunMoment) => {
    const moment = { generation: Number(generation) + glide, pausedSeconds };
    const { x, y, zoom } = poseAt({ ...annotations, waypoints }, opening, Number(run.first), moment);
    const middle = project({ x: x + 0.5, y: y + 0.5 }, info.rule.hexagonal);
    return rectAt(middle, { width: canvas.width / zoom, height: canvas.height / zoom });
  };

  // On the way to a waypoint with `follow` the cells decide the view, and the next waypoint starts from that view.
  const followed: (RunStretch & Pick<Subject, 'areaAt'>)[] = [];
  for (const [i, waypoint] of waypoints.entries()) {
    const to = BigInt(Math.floor(waypoint.generation));
    const before = BigInt(Math.floor(waypoints[i - 1]?.generation ?? 0));
    const from = before > run.first ? before : run.first;
    if (!waypoint.follow || to <= from) continue;
    const areaAt = await followingArea(context, { from, to }, scriptedArea(momentAt(from)));
    const last = areaAt(momentAt(to));
    const middle = unproject(middleOfRect(last), info.rule.hexagonal);
    waypoints[i] = { ...waypoint, x: middle.x - 0.5, y: middle.y - 0.5, zoom: canvas.width / last.width };
    followed.push({ from, to, areaAt });
  }

  const isSteady = track && !track.laps && waypoints.length === 0;
  return {
    velocity: isSteady ? { x: track.dx, y: track.dy } : null,
    origin: run.first,
    areaAt(moment) {
      const following = followed.find(({ from, to }) => moment.generation > from && moment.generation < to);
      return (following?.areaAt ?? scriptedArea)(moment);
    },
  };
}
