// Works out the subject of an export from what it is to show.
import { PatternError } from '../../../life/errors.ts';
import { contains, cornersOf, grow, rectAround, type Rect } from '../../../life/geometry/geometry.ts';
import { project } from '../../../life/geometry/hexagons.ts';
import { marksAt, pathOf } from '../../../life/geometry/marks.ts';
import { showsAt } from '../../annotations/index.ts';
import { driftOf, movedBy, type RepeatingObject } from '../worker/survey.ts';
import { followingArea } from './following.ts';
import type { ShownArea } from './options.ts';
import { scriptSubject } from './script-subject.ts';
import type { ExportContext, ExportSource } from './source.ts';
import {
  areaAround,
  AT_REST,
  fixedSubject,
  isMoving,
  middleOfRect,
  momentAt,
  rectAt,
  samplesOf,
  screenArea,
  type RunMoment,
  type RunStretch,
  type Subject,
} from './subject.ts';

/** An object is filmed in an area of at least this many cells each way, so that its cells are not huge. */
const LEAST_FILMED_CELLS = 17;
/** An object is checked to last on the board for at most this many generations. */
const MOST_GENERATIONS_CHECKED = 10_000n;

function filmedAround(source: ExportSource, cells: Rect): Rect {
  const tight = areaAround(source, cells);
  return grow(tight, Math.max(0, Math.floor((LEAST_FILMED_CELLS - Math.min(tight.width, tight.height)) / 2)));
}

const windowOf = ({ area, velocity }: RepeatingObject, age: bigint) => movedBy(area, driftOf(velocity, Number(age)));

/**
 * Whether nothing on the board disturbs an object during a stretch. Only then may the cells around it be left out,
 * since otherwise some of them could be its own.
 */
async function lasts(
  { source, call }: ExportContext,
  object: RepeatingObject,
  origin: bigint,
  { from, to }: RunStretch,
): Promise<boolean> {
  if (object.isGun || to - from > MOST_GENERATIONS_CHECKED) return false;
  const window = windowOf(object, from - origin);
  const { period, isEmpty } = await call('findRepetition', {
    run: source.run.bytes,
    from,
    step: 1n,
    steps: Number(to - from),
    view: { x: window.x, y: window.y, columns: window.width, rows: window.height, shrink: 0 },
    window,
    velocity: object.velocity,
    origin,
  });
  return period === object.period && !isEmpty;
}

/** Follows an object. With `hasWindow`, all other cells and the board's edges are left out. */
function objectSubject(source: ExportSource, object: RepeatingObject, origin: bigint, hasWindow: boolean): Subject {
  const { velocity, period, isGun } = object;
  const area = filmedAround(source, object.area);
  // The object's area moves in whole cells, and so lags behind a steady camera by half a cell on average.
  const lag = (speed: number) => (Number.isInteger(speed) ? 0 : 0.5);
  return {
    velocity,
    origin,
    period,
    isGun,
    areaAt({ generation, glide }) {
      const age = Number(generation - origin) + glide;
      const moved = { x: velocity.x * age - lag(velocity.x), y: velocity.y * age - lag(velocity.y) };
      return movedBy(area, project(moved, source.info.rule.hexagonal));
    },
    windowAt: hasWindow ? (generation) => windowOf(object, generation - origin) : undefined,
  };
}

/** Shows all the cells that are alive at any of some generations, and the marks. */
async function patternSubject({ source, call }: ExportContext, generations: readonly bigint[]): Promise<Subject> {
  const bounds = await call('boundsAlong', { run: source.run.bytes, generations });
  const corners = bounds.flatMap((rect) => (rect ? cornersOf(rect) : []));
  if (corners.length === 0)
    throw new PatternError(
      `Nothing is alive in ${generations.length === 1 ? 'that generation' : 'those generations'}.`,
    );
  const marks = marksAt(source.annotations, Number(generations[0])).filter((mark) =>
    showsAt(mark, source.screen.camera.scale),
  );
  return fixedSubject(areaAround(source, rectAround([...corners, ...marks.flatMap(pathOf)])));
}

async function selectsAllCells({ source, call }: ExportContext, selection: Rect): Promise<boolean> {
  const [bounds] = await call('boundsAlong', { run: source.run.bytes, generations: [source.run.present] });
  return bounds !== null && cornersOf(bounds).every((corner) => contains(selection, corner));
}

/**
 * A selected object is shown alone. Any other selection is shown with the cells around it, or if it has all of the
 * cells, with all that they grow into.
 */
async function filmedSelection(
  context: ExportContext,
  selection: Rect,
  stretchFor: (step: bigint) => RunStretch,
): Promise<Subject> {
  const { source, call } = context;
  const { bytes: run, present } = source.run;
  const object = await call('findObject', { run, generation: present, selection });
  if (object) return objectSubject(source, object, present, await lasts(context, object, present, stretchFor(1n)));
  if (await selectsAllCells(context, selection)) return patternSubject(context, samplesOf(stretchFor(source.step)));
  return fixedSubject(filmedAround(source, selection));
}

/**
 * The subject of an animation. Its camera follows a spaceship, or whatever the screen's camera follows. `stretchFor`
 * gives the stretch for a step size, since an object is shown in single steps.
 */
export async function movingSubject(
  context: ExportContext,
  area: ShownArea,
  stretchFor: (step: bigint) => RunStretch,
): Promise<Subject> {
  const { source, call } = context;
  const { run, selection, screen, info } = source;
  const stretch = stretchFor(source.step);
  if (area === 'script') return scriptSubject(context);
  if (area === 'selection' && selection) return filmedSelection(context, selection, stretchFor);
  if (area === 'view' && !screen.isFollowing) return fixedSubject(screenArea(source));

  const origin = stretch.from;
  const object = await call('findObject', { run: run.bytes, generation: origin, selection: null });
  // Cells that are painted later would be missed by a camera that follows the object.
  if (object && !object.isGun && origin >= source.start) {
    const hasEdges = info.board.kind === 'bounded' || info.board.strip !== undefined;
    const travels = object.velocity.x !== 0 || object.velocity.y !== 0;
    const subject = objectSubject(
      source,
      object,
      origin,
      hasEdges && travels && (await lasts(context, object, origin, stretchFor(1n))),
    );
    if (area === 'pattern' && (isMoving(subject) || !source.annotations.marks)) return subject;
    const { width, height } = screenArea(source);
    const inScreen = (rect: Rect) =>
      rectAt(middleOfRect(rect), { width: Math.max(width, rect.width), height: Math.max(height, rect.height) });
    if (area === 'view') return { ...subject, areaAt: (moment: RunMoment) => inScreen(subject.areaAt(moment)) };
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
  if (generations.every((generation) => generation === run.present))
    return { ...fixedSubject(areaAround(source, selection)), windowAt: () => selection };

  // As in an animation, only an object that lasts is shown without the cells around it.
  const object = await call('findObject', { run: run.bytes, generation: run.present, selection });
  if (!object && (await selectsAllCells(context, selection))) return patternSubject(context, generations);
  if (!object) return fixedSubject(areaAround(source, selection));
  const windowAt = (generation: bigint) => windowOf(object, generation - run.present);
  const allWindows = rectAround(generations.map(windowAt).flatMap(cornersOf));
  const isAlone = await lasts(context, object, run.present, {
    from: generations[0],
    to: generations[generations.length - 1],
  });
  return {
    ...fixedSubject(areaAround(source, allWindows)),
    windowAt: isAlone ? windowAt : undefined,
    period: object.period,
  };
}

/** The subject of a long exposure. A window would cut its rays short, so it has all the cells of its area. */
export async function exposedSubject(context: ExportContext, area: ShownArea, stretch: RunStretch): Promise<Subject> {
  const subject = await stillSubject(context, area, samplesOf(stretch));
  return fixedSubject(subject.areaAt(momentAt(stretch.to)));
}
