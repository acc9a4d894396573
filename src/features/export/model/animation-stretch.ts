// Chooses the generations of a video or a GIF, and finds whether they loop.
import { maxBigInt } from '../../../life/bits.ts';
import { PatternError } from '../../../life/errors.ts';
import type { Size } from '../../../life/geometry/geometry.ts';
import { isTimed } from '../../../life/geometry/marks.ts';
import { movingSubject } from './choose-subject.ts';
import { boxAround, frameSubject, viewFor, type ExportFraming } from './framing.ts';
import {
  areaShown,
  fillsFrame,
  hasCaption,
  typedEnd,
  typedGeneration,
  type AnimationShape,
  type ExportOptions,
} from './options.ts';
import type { ExportContext, ExportSource } from './source.ts';
import { isMoving, momentAt, type RunStretch, type Subject } from './subject.ts';

/** Browsers slow a GIF's frame that is shorter than two hundredths of a second down to a tenth. */
export const MOST_GIF_FRAMES_A_SECOND = 50;
const USUAL_SECONDS = 10;
const MOST_USUAL_GIF_STEPS = 200;
/** A run of at most this many steps since the last edit is exported from that edit. */
const LONGEST_RUN_FROM_START = 600n;
/** A longer stretch is not checked for a loop. */
const MOST_STEPS_CHECKED = 10_000n;
/** The search for a loop needs no more detail than this many samples. */
const SAMPLES_FOR_A_LOOP = 2.2e6;
/** What a soup leaves repeats with this period, and is less worth showing than the run that led to it. */
const PERIOD_OF_ASH = 2n;
/** The stream of a selected gun is given about this many generations to reach the edge of the picture. */
const STREAM_GENERATIONS = 240;
/** A drawing that soon comes to rest is slowed, to last `seconds` but to take no fewer steps a second than `least`. */
const SLOWED = { seconds: 3, least: 1.5 };

export interface AnimationStretch extends RunStretch {
  readonly subject: Subject;
  readonly framing: ExportFraming;
  /** The pace, in ticks a second and generations a tick. */
  readonly speed: number;
  readonly step: bigint;
  /** The generations after which the picture repeats, if the stretch is a whole number of those. */
  readonly period: bigint | null;
  /** Whether the board's annotations time the run. */
  readonly isScripted: boolean;
  /** Whether the first picture is known to have no cells. */
  readonly isEmptyAtFirst?: boolean;
}

/** The generation at which a greeting is whole, or at which a script stops. */
export function finishOf({ annotations: { stop, greeting, waypoints } }: ExportSource): bigint | undefined {
  const finish = stop ?? (greeting ? waypoints?.at(-1)?.generation : undefined);
  return finish === undefined ? undefined : BigInt(Math.ceil(finish));
}

/** The generation from which a board's script plays. */
export function scriptStartOf({ annotations, run, start }: ExportSource): bigint {
  return annotations.greeting ? run.first : maxBigInt(start, BigInt(annotations.start ?? 0));
}

/** Where a script ends a stretch: at its stop, just before it loops, or no earlier than its last waypoint. */
function scriptEndOf(source: ExportSource, from: bigint, usualEnd: bigint): { to: bigint; mayLoop: boolean } {
  const { annotations, start, step } = source;
  const finish = finishOf(source) ?? from;
  const loopEnd = annotations.loop ? start + BigInt(annotations.loop) : null;
  if (finish > from && (loopEnd === null || finish < loopEnd)) return { to: finish, mayLoop: false };
  const lastWaypoint = BigInt(Math.ceil(annotations.waypoints?.at(-1)?.generation ?? 0));
  const stepsBeforeLoop = loopEnd === null ? 0n : (loopEnd - 1n - from) / step;
  const to = stepsBeforeLoop > 0n ? from + stepsBeforeLoop * step : maxBigInt(usualEnd, lastWaypoint);
  return { to, mayLoop: !annotations.waypoints };
}

function boxOf(shape: AnimationShape, shortSide: number, area: Size): Size {
  const longSide = 2 * Math.round((shortSide * 16) / 9 / 2);
  if (shape === 'own') return boxAround(area, shortSide, longSide);
  return { width: shape === '16:9' ? longSide : shortSide, height: shape === '9:16' ? longSide : shortSide };
}

/** Whether the marks look the same whenever the cells do. A moving camera leaves most marks behind. */
function marksRepeat({ annotations: { marks = [], track } }: ExportSource, subject: Subject): boolean {
  if (subject.windowAt && isMoving(subject)) return true;
  return marks.every(
    (mark) => !mark.during && !('hasVariables' in mark) && Boolean(mark.fixed && track) === isMoving(subject),
  );
}

/** How many times a GIF must hold a short loop to keep its pace, since its times are in hundredths of a second. */
function lapsForGif(periodSteps: number, speed: number): number {
  for (let laps = 1; laps < MOST_GIF_FRAMES_A_SECOND; laps++) {
    const seconds = Math.round((100 * laps * periodSteps) / speed) / 100;
    if (Math.abs((laps * periodSteps) / seconds - speed) < 0.5) return laps;
  }
  return MOST_GIF_FRAMES_A_SECOND;
}

async function stretchFrom(
  context: ExportContext,
  options: ExportOptions,
  from: bigint,
  mayLoop: boolean,
): Promise<AnimationStretch> {
  const { source, call } = context;
  const { run, info } = source;
  const isGif = options.kind === 'gif';
  const area = areaShown(source, options);
  const isScripted = area !== 'selection' && isTimed(source.annotations);
  const speed = isGif ? Math.min(source.speed, MOST_GIF_FRAMES_A_SECOND) : source.speed;
  const usualSteps = Math.min(USUAL_SECONDS * speed, isGif ? MOST_USUAL_GIF_STEPS : Infinity);
  const typedTo = typedEnd(source, options.to, from);
  const endFor = (step: bigint) => {
    const usualEnd = from + BigInt(usualSteps) * step;
    const chosen = isScripted
      ? scriptEndOf(source, from, usualEnd)
      : { to: maxBigInt(usualEnd, run.present), mayLoop: true };
    return { ...chosen, to: typedTo ?? chosen.to };
  };

  const subject = await movingSubject(context, area, (step) => ({ from, to: endFor(step).to }));
  const step = subject.period ? 1n : source.step;
  const end = endFor(step);
  const first = momentAt(from);
  const shape = area === 'script' && !subject.velocity ? source.screen.size : subject.areaAt(first);
  const framing = frameSubject(context, subject, shape, {
    box: boxOf(options.shape, isGif ? options.gifSize : options.videoSize, shape),
    hasOwnShape: options.shape === 'own',
    fills: fillsFrame(source, options),
    hasCaption: hasCaption(source, options),
    isVideo: !isGif,
  });
  const plain = { from, to: end.to, subject, framing, speed, step, period: null, isScripted };

  const steps = (end.to - from + step - 1n) / step;
  // A camera that travels along a board's edges never sees the same picture twice.
  const passesEdges = isMoving(subject) && (framing.board.kind === 'bounded' || framing.board.strip);
  if (!subject.velocity || passesEdges || !end.mayLoop || steps > MOST_STEPS_CHECKED) return plain;
  const { period, restsFrom, isEmpty, isEmptyAtFirst } = await call('findRepetition', {
    run: run.bytes,
    from,
    step,
    steps: Number(steps),
    view: viewFor(source, framing, framing.cameraAt(first), SAMPLES_FOR_A_LOOP),
    window: subject.windowAt?.(from),
    velocity: subject.velocity,
    origin: subject.origin,
  });
  if (isEmpty && !info.annotations?.marks) throw new PatternError('Nothing is alive there in those generations.');

  // In steps that are a multiple of its period, an oscillator or a gun would seem to stand still.
  const seemsStill = step > 1n && !isScripted && restsFrom !== null && restsFrom <= 2;
  if (seemsStill) return stretchFrom({ ...context, source: { ...source, step: 1n } }, options, from, mayLoop);

  const generations = BigInt(period ?? 0) * step;
  if (period && mayLoop && (options.marks === false || marksRepeat(source, subject))) {
    const laps = isGif ? lapsForGif(period, speed) : Math.max(1, Math.round(usualSteps / period));
    // The search has checked the usual stretch and one loop more, which holds any number of laps that is chosen here.
    const to = typedTo ?? from + BigInt(Math.min(laps, Math.floor(Number(steps) / period) + 1)) * generations;
    if ((to - from) % generations === 0n) return { ...plain, to, period: generations };
  }
  const isCutShort = restsFrom && typedTo === undefined && !isScripted && !isMoving(subject);
  if (!isCutShort) return { ...plain, isEmptyAtFirst };
  const slowed = Math.min(speed, Math.max(SLOWED.least, restsFrom / SLOWED.seconds));
  return { ...plain, isEmptyAtFirst, to: from + BigInt(restsFrom) * step, speed: slowed };
}

/** A selection begins at the present, or if it is a gun that has yet to fire, where it loops. */
async function stretchOfSelection(
  present: bigint,
  startingAt: (from: bigint) => Promise<AnimationStretch>,
): Promise<AnimationStretch> {
  const fromPresent = await startingAt(present);
  const { period = 1, isGun } = fromPresent.subject;
  if (!isGun || fromPresent.period) return fromPresent;
  const later = await startingAt(present + BigInt(Math.ceil(STREAM_GENERATIONS / period) * period));
  return later.period ? later : fromPresent;
}

/**
 * Unless a start is typed, a script is played from its start. So is a short run, unless it has become something that
 * loops, and a longer one that has left only ash. Anything else begins at the present. With `mayLoop` false, the
 * stretch is never a loop.
 */
export async function chooseStretch(
  context: ExportContext,
  options: ExportOptions,
  mayLoop: boolean,
): Promise<AnimationStretch> {
  const { source } = context;
  const { run, start, step } = source;
  const typedFrom = typedGeneration(source, 'From', options.from);
  const startingAt = (from: bigint) => stretchFrom(context, options, from, mayLoop);
  if (typedFrom !== undefined) return startingAt(typedFrom);

  // The start is chosen as if no end and no hold were typed, so that typing those does not move it.
  const usualOptions = { ...options, to: undefined };
  const usuallyFrom = (from: bigint) => stretchFrom(context, usualOptions, from, true);
  const asTyped = (usual: AnimationStretch) => (mayLoop && !options.to?.trim() ? usual : startingAt(usual.from));
  const stepsRun = (run.present - start) / step;
  if (areaShown(source, options) === 'selection') return asTyped(await stretchOfSelection(run.present, usuallyFrom));
  if (isTimed(source.annotations)) return startingAt(scriptStartOf(source));
  if (start === run.present || stepsRun > MOST_STEPS_CHECKED) return startingAt(run.present);

  // A start at which nothing is alive in view is refused, and then the other is taken.
  const fromPresent = await usuallyFrom(run.present).catch(() => null);
  const isAsh = !fromPresent || (fromPresent.period ?? Infinity) <= PERIOD_OF_ASH * fromPresent.step;
  if (fromPresent && !isAsh && (fromPresent.period || stepsRun > LONGEST_RUN_FROM_START)) return asTyped(fromPresent);
  const fromStart = await (fromPresent ? usuallyFrom(start).catch(() => fromPresent) : usuallyFrom(start));
  return asTyped(fromPresent && fromStart.isEmptyAtFirst ? fromPresent : fromStart);
}
