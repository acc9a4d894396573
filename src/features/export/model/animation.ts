// Plans the frames of a video or a GIF.
import { MAX_SHOWN_AGE } from '../../../analysis/cell-memory.ts';
import { countOf, formatCount } from '../../../editor/text/numbers.ts';
import { PatternError } from '../../../life/errors.ts';
import type { PastPicture } from '../worker/pictures.ts';
import { driftOf } from '../worker/survey.ts';
import { chooseStretch, MOST_GIF_FRAMES_A_SECOND, type AnimationStretch } from './animation-stretch.ts';
import { evenClock, scriptedClock, stepForFrames, type RunClock } from './clock.ts';
import { typedSeconds, type ExportOptions, type PlayDirection } from './options.ts';
import { pastOf, shooter, type Shot } from './shots.ts';
import type { ExportContext } from './source.ts';
import { isMoving, type RunMoment } from './subject.ts';

export const MOST_SECONDS = { video: 120, gif: 60 };
/** The most pixels in all of a GIF's frames together. */
export const MOST_GIF_PIXELS = 1e9;
const LEAST_RUNNING_SECONDS = 0.1;
/** Unless its length is typed, a run without a script is sped up to take at most this long each way. */
const LONGEST_USUAL_SECONDS = 20;
const USUAL_HOLD_SECONDS = { greeting: 2.5, other: 1 };
/** The frames a second of a GIF whose camera moves freely, or whose generations come too fast to show each. */
const GIF_FRAMES_A_SECOND = 20;
/** A frame has at most about as many samples as 1080p has pixels, so that drawing it never holds the page up. */
const MOST_SAMPLES = 2.2e6;
/** A frame with more pixels than this is too much for many players at 60 frames a second. */
const MOST_PIXELS_AT_60 = 4e6;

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

/** Thirty frames a second serve unless they would show the generations unevenly, or the camera moves. */
function frameRateFor({ subject, framing }: AnimationStretch, clock: RunClock, legSeconds: number): number {
  if (framing.pixels.width * framing.pixels.height > MOST_PIXELS_AT_60) return 30;
  const framesATick = (30 * legSeconds) / clock.ticks;
  const isEven =
    clock.isEven && (framesATick > 4 || Math.abs(framesATick - Math.max(1, Math.round(framesATick))) < 0.01);
  return isEven && !isMoving(subject) ? 30 : 60;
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
  const isGif = options.kind === 'gif';
  const mostSeconds = MOST_SECONDS[isGif ? 'gif' : 'video'];
  const typedLength = typedSeconds('Length', options.length);
  const typedHold = typedSeconds('Hold', options.hold);
  const legs = direction === 'both' ? 2 : 1;
  if ((typedLength ?? legs * (typedHold ?? 0) + LEAST_RUNNING_SECONDS) > mostSeconds)
    throw new PatternError(`${isGif ? 'A GIF' : 'A video'} can be at most ${mostSeconds} seconds long.`);

  const stretch = await chooseStretch(context, options, !typedHold && legs === 1);
  const { subject, framing, period, speed } = stretch;
  const scripted = stretch.isScripted ? scriptedClock(source, stretch) : null;
  const ownClock = scripted ?? evenClock(stretch, stretch.step, speed);
  const usualHold = USUAL_HOLD_SECONDS[source.annotations.greeting ? 'greeting' : 'other'];
  const holdSeconds = typedHold ?? (period ? 0 : Math.min(usualHold, (typedLength ?? Infinity) / (4 * legs)));
  // Without a hold, the last generation is shown for as long as any other. A loop leads into its first instead.
  const restTicks = holdSeconds === 0 && !period && legs === 1 ? 1 : 0;
  const usualLegSeconds = Math.min(
    ownClock.seconds + restTicks / speed,
    stretch.isScripted ? Infinity : LONGEST_USUAL_SECONDS,
  );
  const length = typedLength ?? Math.min(mostSeconds, legs * (usualLegSeconds + holdSeconds));
  const runningSeconds = length / legs - holdSeconds;
  if (typedLength !== undefined && runningSeconds < LEAST_RUNNING_SECONDS)
    throw new PatternError(
      holdSeconds > 0 && typedHold
        ? 'The hold takes up all of the length. Shorten the hold.'
        : 'Length: that is too short to show anything.',
    );

  const roughLegSeconds = (runningSeconds * ownClock.ticks) / (ownClock.ticks + restTicks);
  const frameRate = frameRateFor(stretch, ownClock, roughLegSeconds);
  const showsEachTick =
    ownClock.isEven && subject.velocity && ownClock.ticks <= roughLegSeconds * MOST_GIF_FRAMES_A_SECOND + 1e-6;
  const gifFrames = showsEachTick ? ownClock.ticks + restTicks : runningSeconds * GIF_FRAMES_A_SECOND;
  const holdFrames = Math.round(holdSeconds * frameRate);
  const videoFrames = Math.round((length * frameRate) / legs) - holdFrames;
  const runningFrames = Math.max(1 + restTicks, isGif ? Math.round(gifFrames) : videoFrames);
  const frameSeconds = isGif ? runningSeconds / runningFrames : 1 / frameRate;
  const restFrames = restTicks * Math.max(1, Math.round(runningFrames / (ownClock.ticks + 1)));
  const legFrames = runningFrames - restFrames;
  if (isGif && legs * legFrames * framing.pixels.width * framing.pixels.height > MOST_GIF_PIXELS)
    throw new PatternError(
      `${formatCount(legs * legFrames)} frames of this size are too much for a GIF. Make it smaller or shorter, or save a video.`,
    );

  const clock =
    scripted ?? evenClock(stretch, period ? stretch.step : stepForFrames(stretch, stretch.step, legFrames), speed);
  const shotAt = shooter(source, subject, framing, MOST_SAMPLES);
  const frames: AnimationFrame[] = [];
  const show = (moment: RunMoment, seconds: number) => addFrame(frames, shotAt(moment), seconds);
  for (const isBackwards of legs === 2 ? [false, true] : [direction === 'backwards']) {
    for (let i = 0; i < legFrames; i++)
      show(clock.momentAt(isBackwards ? 1 - i / legFrames : i / legFrames, isBackwards), frameSeconds);
    const restSeconds = (isGif ? holdSeconds : holdFrames / frameRate) + restFrames * frameSeconds;
    if (restSeconds > 0) show(clock.momentAt(isBackwards ? 0 : 1), restSeconds);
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
