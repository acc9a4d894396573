// Plans the frames of a video or a GIF.
import { MAX_SHOWN_AGE } from '../../../analysis/cell-memory.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import type { PastPicture } from '../worker/pictures.ts';
import { driftOf } from '../worker/survey.ts';
import { chooseStretch, type AnimationStretch } from './animation-stretch.ts';
import { legTimingOf, timingRequestOf } from './animation-timing.ts';
import { evenClock, scriptedClock, stepForFrames } from './clock.ts';
import type { ExportOptions, PlayDirection } from './options.ts';
import { pastOf, shooter, type Shot } from './shots.ts';
import type { ExportContext } from './source.ts';
import { isMoving } from './subject.ts';

/** A frame has at most about as many samples as 1080p has pixels, so that drawing it never holds the page up. */
const MOST_SAMPLES = 2.2e6;

/** A shot, and for how long it is shown. */
export interface AnimationFrame extends Shot {
  readonly startSeconds: number;
  readonly endSeconds: number;
}

export interface AnimationPlan extends AnimationStretch {
  readonly direction: PlayDirection;
  /** No two in a row are alike. The first has the `past` that its ages and trails need. */
  readonly frames: readonly AnimationFrame[];
  /** The whole length, with the holds. */
  readonly seconds: number;
  readonly holdSeconds: number;
  /** The frames a second of a video, in which each of `frames` is repeated to fill its time. */
  readonly frameRate: number;
}

/** The past of a loop is the loop itself, played some times before. */
function pastOfLoop(
  { subject, from, to }: AnimationStretch,
  frames: readonly Shot[],
  isBackwards: boolean,
): PastPicture[] {
  const lap = frames.filter((frame, i) => frame.generation !== frames[i + 1]?.generation);
  const drift = driftOf(subject.velocity ?? { x: 0, y: 0 }, Number(to - from));
  return Array.from({ length: MAX_SHOWN_AGE }, (_, i) => {
    const index = i - MAX_SHOWN_AGE;
    const laps = Math.floor(index / lap.length);
    const { generation, played, view, window } = lap[index - laps * lap.length];
    const lapsAhead = isBackwards ? -laps : laps;
    const shift = { x: drift.x * lapsAhead, y: drift.y * lapsAhead };
    return { generation, view, window, shift, played: played + BigInt(laps) * (to - from) };
  });
}

/** Adds a shot to the frames, or lengthens the last frame if that looks the same. */
function addFrame(frames: AnimationFrame[], shot: Shot, seconds: number): void {
  const last = frames.at(-1);
  const startSeconds = last?.endSeconds ?? 0;
  const endSeconds = startSeconds + seconds;
  const passed = shot.generation - (last ?? shot).generation;
  const hasSameCamera = (['x', 'y', 'scale'] as const).every((field) => last?.camera[field] === shot.camera[field]);
  if (last && passed === 0n && hasSameCamera) {
    frames[frames.length - 1] = { ...last, endSeconds };
    return;
  }
  const played = (last?.played ?? 0n) + (passed < 0n ? -passed : passed);
  frames.push({ ...shot, played, startSeconds, endSeconds });
}

export async function planAnimation(context: ExportContext, options: ExportOptions): Promise<AnimationPlan> {
  const { source } = context;
  const { direction = 'forwards' } = options;
  const request = timingRequestOf(options);
  const stretch = await chooseStretch(context, options, !request.typedHold && request.legs === 1);
  const { subject, framing, period, speed, step } = stretch;
  const scripted = stretch.isScripted ? scriptedClock(source, stretch) : null;
  const timing = legTimingOf(source, stretch, scripted ?? evenClock(stretch, step, speed), request);
  const { frameCount, frameSeconds, restSeconds, holdSeconds, frameRate } = timing;

  const clock = scripted ?? evenClock(stretch, period ? step : stepForFrames(stretch, step, frameCount), speed);
  const shotAt = shooter(source, subject, framing, MOST_SAMPLES);
  const frames: AnimationFrame[] = [];
  for (const isBackwards of direction === 'both' ? [false, true] : [direction === 'backwards']) {
    const shotAfter = (share: number) => shotAt(clock.momentAt(isBackwards ? 1 - share : share, isBackwards));
    for (let i = 0; i < frameCount; i++) addFrame(frames, shotAfter(i / frameCount), frameSeconds);
    if (restSeconds > 0) addFrame(frames, shotAfter(1), restSeconds);
  }
  const past = period
    ? pastOfLoop(stretch, frames, direction === 'backwards')
    : pastOf(source, subject, frames[0], stretch.step);
  frames[0] = { ...frames[0], past };
  return { ...stretch, direction, frames, seconds: frames[frames.length - 1].endSeconds, holdSeconds, frameRate };
}

/** A GIF counts in hundredths of a second. Rounding each delay alone would add the errors up. */
export const gifDelayMs = ({ startSeconds, endSeconds }: AnimationFrame): number =>
  10 * Math.max(2, Math.round(100 * endSeconds + 1e-6) - Math.round(100 * startSeconds + 1e-6));

/** Seconds as the dialog shows them, to two decimals at most. */
export const formatSeconds = (seconds: number): string => String(Number(seconds.toFixed(2)));

export function describeAnimation({ from, to, period, direction, seconds, subject, framing }: AnimationPlan): string {
  const length = `${formatSeconds(seconds)} s`;
  const size = `${framing.pixels.width} × ${framing.pixels.height}`;
  if (period === 1n && !isMoving(subject)) return `Nothing here changes. ${length}, ${size}.`;
  if (period) {
    const laps = (to - from) / period;
    return `An exact loop of ${countOf(period, 'generation')}${laps > 1n ? `, ${formatCount(laps)} times` : ''}. ${length}, ${size}.`;
  }
  const [first, last] = (direction === 'backwards' ? [to, from] : [from, to]).map(formatCount);
  return `Generations ${first} to ${last}${direction === 'both' ? ' and back' : ''}. ${length}, ${size}.`;
}
