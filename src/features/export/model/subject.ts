// Works out which part of the board an export shows, at every moment of a stretch of generations.
import { clamp, minBigInt } from '../../../life/bits.ts';
import { PatternError } from '../../../life/errors.ts';
import { cornersOf, grow, rectAround, type Point, type Rect, type Size } from '../../../life/geometry/geometry.ts';
import { project, projectRect, unproject } from '../../../life/geometry/hexagons.ts';
import { marksAt, pathOf } from '../../../life/geometry/marks.ts';
import { poseAt, showsAt } from '../../annotations/index.ts';
import { driftOf, movedBy, type RepeatingObject } from '../worker/survey.ts';
import type { ShownArea } from './options.ts';
import type { ExportContext, ExportSource } from './source.ts';

/** The cells are found at this many generations of a stretch, or at all of a shorter one. */
const BOUNDS_SAMPLES = 160n;
/** A following camera is averaged over this many of those samples to either side, so that it moves gently. */
const SMOOTHING_SAMPLES = 6;
/** The margin around cells is this share of their longer side, and at least `LEAST_MARGIN_CELLS`. */
const MARGIN_SHARE = 0.05;
const LEAST_MARGIN_CELLS = 2;
/** An object is filmed in an area of at least this many cells each way, so that its cells are not huge. */
const LEAST_FILMED_CELLS = 17;
const AT_REST = { x: 0, y: 0 };

export interface RunStretch {
  readonly from: bigint;
  readonly to: bigint;
}

/** A moment of an export. The camera is `glide` generations ahead of the cells, and has paused there for some time. */
export interface RunMoment {
  readonly generation: bigint;
  readonly glide: number;
  readonly pausedSeconds: number;
}

export interface Subject {
  /** What is in view at a moment, in world coordinates. */
  readonly areaAt: (moment: RunMoment) => Rect;
  /** The cells that are shown, if others are left out. These may lie across wrapped edges. */
  readonly windowAt?: (generation: bigint) => Rect;
  /** The cells a generation at which the area has moved since `origin`. Null if it moves in another way, or zooms. */
  readonly velocity: Point | null;
  readonly origin: bigint;
  /** Set if the cells would repeat on their own. */
  readonly period?: number;
}

export const momentAt = (generation: bigint): RunMoment => ({ generation, glide: 0, pausedSeconds: Infinity });

export const isMoving = ({ velocity }: Subject): boolean => velocity?.x !== 0 || velocity.y !== 0;

const middleOfRect = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

const rectAt = ({ x, y }: Point, { width, height }: Size): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

const fixedSubject = (area: Rect): Subject => ({ areaAt: () => area, velocity: AT_REST, origin: 0n });

function screenArea({ screen: { camera, size } }: ExportSource): Rect {
  return { x: camera.x, y: camera.y, width: size.width / camera.scale, height: size.height / camera.scale };
}

/** The world rectangle of some cells, with a margin. */
function areaAround({ info }: ExportSource, cells: Rect): Rect {
  const margin = Math.max(LEAST_MARGIN_CELLS, Math.round(Math.max(cells.width, cells.height) * MARGIN_SHARE));
  return grow(projectRect(cells, info.rule.hexagonal), margin);
}

/** Follows an object. With `hasWindow`, all other cells and the board's edges are left out. */
function objectSubject(source: ExportSource, object: RepeatingObject, origin: bigint, hasWindow: boolean): Subject {
  const { velocity, period } = object;
  const tight = areaAround(source, object.area);
  const area = grow(tight, Math.max(0, Math.floor((LEAST_FILMED_CELLS - Math.min(tight.width, tight.height)) / 2)));
  // The object's area moves in whole cells, and so lags behind a steady camera by half a cell on average.
  const lag = (speed: number) => (Number.isInteger(speed) ? 0 : 0.5);
  return {
    velocity,
    origin,
    period,
    areaAt({ generation, glide }) {
      const age = Number(generation - origin) + glide;
      const moved = { x: velocity.x * age - lag(velocity.x), y: velocity.y * age - lag(velocity.y) };
      return movedBy(area, project(moved, source.info.rule.hexagonal));
    },
    windowAt: hasWindow
      ? (generation) => movedBy(object.area, driftOf(velocity, Number(generation - origin)))
      : undefined,
  };
}

/** Generations spread evenly over a stretch, with both of its ends. */
function samplesOf({ from, to }: RunStretch): bigint[] {
  // HashLife is quickest in steps of a power of two.
  let stride = 1n;
  while (stride * BOUNDS_SAMPLES < to - from) stride *= 2n;
  const count = Number((to - from + stride - 1n) / stride);
  return Array.from({ length: count + 1 }, (_, i) => minBigInt(to, from + BigInt(i) * stride));
}

/** Shows all the cells that are alive at any of some generations, and the marks. */
async function patternSubject({ source, call }: ExportContext, generations: readonly bigint[]): Promise<Subject> {
  const bounds = await call('boundsAlong', { run: source.run.bytes, generations });
  const corners = bounds.flatMap((rect) => (rect ? cornersOf(rect) : []));
  if (corners.length === 0) throw new PatternError('Nothing is alive on the board.');
  const marks = marksAt(source.annotations, Number(generations[0])).filter((mark) =>
    showsAt(mark, source.screen.camera.scale),
  );
  return fixedSubject(areaAround(source, rectAround([...corners, ...marks.flatMap(pathOf)])));
}

/** Keeps all the cells in view as Follow does: it zooms out from the size of `least` as needed, and never back in. */
async function followingArea(context: ExportContext, stretch: RunStretch, least: Rect): Promise<Subject['areaAt']> {
  const { source, call } = context;
  const generations = samplesOf(stretch);
  const bounds = await call('boundsAlong', { run: source.run.bytes, generations });
  const cellAreas: Rect[] = [];
  for (const rect of bounds) cellAreas.push(rect ? areaAround(source, rect) : (cellAreas.at(-1) ?? least));

  const middles = cellAreas.map((_, i) => {
    const reach = Math.min(SMOOTHING_SAMPLES, i, cellAreas.length - 1 - i);
    const near = cellAreas.slice(i - reach, i + reach + 1).map(middleOfRect);
    const mean = (axis: keyof Point) => near.reduce((sum, middle) => sum + middle[axis], 0) / near.length;
    return { x: mean('x'), y: mean('y') };
  });
  const growths: number[] = [];
  for (const [i, area] of cellAreas.entries()) {
    const offset = (axis: keyof Point) => 2 * Math.abs(middleOfRect(area)[axis] - middles[i][axis]);
    const needed = Math.max((area.width + offset('x')) / least.width, (area.height + offset('y')) / least.height);
    growths.push(Math.max(growths.at(-1) ?? 1, needed));
  }
  // The growths never fall, so a mean of the coming ones is large enough.
  const smoothGrowths = growths.map((_, i) => {
    const coming = growths.slice(i, i + 2 * SMOOTHING_SAMPLES);
    return coming.reduce((sum, growth) => sum + growth) / coming.length;
  });

  return ({ generation, glide }) => {
    const next = Math.max(
      1,
      generations.findIndex((sample, i) => sample > generation || i === generations.length - 1),
    );
    const past = Number(generation - generations[next - 1]) + glide;
    const share = clamp(past / Number(generations[next] - generations[next - 1]), 0, 1);
    const between = (a: number, b: number) => a + (b - a) * share;
    const growth = between(smoothGrowths[next - 1], smoothGrowths[next]);
    const middle = {
      x: between(middles[next - 1].x, middles[next].x),
      y: between(middles[next - 1].y, middles[next].y),
    };
    return rectAt(middle, { width: least.width * growth, height: least.height * growth });
  };
}

/** Shows what the annotations' camera shows, as it tracks and passes its waypoints. */
async function scriptSubject(context: ExportContext): Promise<Subject> {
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

/** The subject of an animation. Its camera follows a spaceship, or whatever the screen's camera follows. */
export async function movingSubject(context: ExportContext, area: ShownArea, stretch: RunStretch): Promise<Subject> {
  const { source, call } = context;
  const { run, selection, screen, info } = source;
  if (area === 'script') return scriptSubject(context);
  if (area === 'view' && !screen.isFollowing) return fixedSubject(screenArea(source));

  const selected = area === 'selection' ? selection : null;
  const origin = selected ? run.present : stretch.from;
  const object = await call('findObject', { run: run.bytes, generation: origin, selection: selected });
  if (selected) {
    const subject = objectSubject(source, object ?? { area: selected, velocity: AT_REST, period: 0 }, origin, true);
    return { ...subject, period: object?.period };
  }
  // Cells that are painted later would be missed by a camera that follows the object.
  if (object && origin >= source.start) {
    const hasEdges = info.board.kind === 'bounded' || info.board.strip !== undefined;
    const subject = objectSubject(
      source,
      object,
      origin,
      hasEdges && (object.velocity.x !== 0 || object.velocity.y !== 0),
    );
    if (area === 'pattern' && (isMoving(subject) || !source.annotations.marks)) return subject;
    const { width, height } = screenArea(source);
    const inScreen = (rect: Rect) => ({ width: Math.max(width, rect.width), height: Math.max(height, rect.height) });
    const areaAt = (moment: RunMoment) =>
      rectAt(middleOfRect(subject.areaAt(moment)), inScreen(subject.areaAt(moment)));
    if (area === 'view') return { ...subject, areaAt };
  }
  if (area === 'pattern') return patternSubject(context, samplesOf(stretch));
  return { velocity: null, origin, areaAt: await followingArea(context, stretch, screenArea(source)) };
}

/** The subject of still pictures of some generations, oldest first, which all show the same area. */
export async function stillSubject(
  context: ExportContext,
  area: ShownArea,
  generations: readonly bigint[],
): Promise<Subject> {
  const { source, call } = context;
  const { run, selection } = source;
  if (area === 'script') return { ...(await scriptSubject(context)), velocity: AT_REST };
  if (area === 'pattern') return patternSubject(context, generations);
  if (area === 'view' || !selection) return fixedSubject(screenArea(source));

  const isPresent = generations.every((generation) => generation === run.present);
  const object = isPresent ? null : await call('findObject', { run: run.bytes, generation: run.present, selection });
  const { windowAt = () => selection } = object ? objectSubject(source, object, run.present, true) : {};
  const allWindows = rectAround(generations.map(windowAt).flatMap(cornersOf));
  return { ...fixedSubject(areaAround(source, allWindows)), windowAt, period: object?.period };
}

/** The subject of a long exposure. */
export async function exposedSubject(context: ExportContext, area: ShownArea, stretch: RunStretch): Promise<Subject> {
  const generations = samplesOf(stretch);
  const subject = await stillSubject(context, area, generations);
  const window = subject.windowAt && rectAround(generations.map(subject.windowAt).flatMap(cornersOf));
  return { ...fixedSubject(subject.areaAt(momentAt(stretch.to))), windowAt: window && (() => window) };
}
