// Works out how long a video or a GIF takes, and how many frames it has. A leg is one run through its generations, so
// there and back has two.
import { formatCount } from '../../../editor/text/numbers.ts';
import { PatternError } from '../../../life/errors.ts';
import { MOST_GIF_FRAMES_A_SECOND, type AnimationStretch } from './animation-stretch.ts';
import type { RunClock } from './clock.ts';
import { typedSeconds, type ExportOptions } from './options.ts';
import type { ExportSource } from './source.ts';
import { isMoving } from './subject.ts';

const MOST_SECONDS = { video: 120, gif: 60 };
/** The most pixels in all of a GIF's frames together. */
const MOST_GIF_PIXELS = 1e9;
const LEAST_RUNNING_SECONDS = 0.1;
/** Unless its length is typed, a run without a script is sped up to take at most this long each way. */
const LONGEST_USUAL_SECONDS = 20;
const USUAL_HOLD_SECONDS = { greeting: 2.5, other: 1 };
/** The frames a second of a GIF whose camera moves freely, or whose generations come too fast to show each. */
const GIF_FRAMES_A_SECOND = 20;
/** A frame with more pixels than this is too much for many players at 60 frames a second. */
const MOST_PIXELS_AT_60 = 4e6;

/** What has been asked for. The length includes the holds. */
export interface TimingRequest {
  readonly format: 'video' | 'gif';
  readonly legs: 1 | 2;
  readonly typedLength?: number;
  readonly typedHold?: number;
}

/** The times of one leg. */
export interface LegTiming {
  /** The frames in which the generations pass, and the time of each. */
  readonly frameCount: number;
  readonly frameSeconds: number;
  /** How long the last generation is shown after those. */
  readonly restSeconds: number;
  readonly holdSeconds: number;
  /** The frames a second of a video. */
  readonly frameRate: number;
}

/** Reads the typed times, and refuses those that are too long before anything is worked out. */
export function timingRequestOf({ kind, direction, length, hold }: ExportOptions): TimingRequest {
  const format = kind === 'gif' ? 'gif' : 'video';
  const legs = direction === 'both' ? 2 : 1;
  const typedLength = typedSeconds('Length', length);
  const typedHold = typedSeconds('Hold', hold);
  const leastLength = typedLength ?? legs * ((typedHold ?? 0) + LEAST_RUNNING_SECONDS);
  if (leastLength > MOST_SECONDS[format])
    throw new PatternError(
      `${format === 'gif' ? 'A GIF' : 'A video'} can be at most ${MOST_SECONDS[format]} seconds long.`,
    );
  return { format, legs, typedLength, typedHold };
}

/** Thirty frames a second serve unless they would show the generations unevenly, or the camera moves. */
function frameRateFor({ subject, framing }: AnimationStretch, clock: RunClock, legSeconds: number): number {
  if (framing.pixels.width * framing.pixels.height > MOST_PIXELS_AT_60) return 30;
  const framesATick = (30 * legSeconds) / clock.ticks;
  const isEven =
    clock.isEven && (framesATick > 4 || Math.abs(framesATick - Math.max(1, Math.round(framesATick))) < 0.01);
  return isEven && !isMoving(subject) ? 30 : 60;
}

function holdSecondsOf(
  { annotations }: ExportSource,
  { period }: AnimationStretch,
  { legs, typedLength = Infinity, typedHold }: TimingRequest,
): number {
  if (typedHold !== undefined) return typedHold;
  if (period) return 0;
  return Math.min(USUAL_HOLD_SECONDS[annotations.greeting ? 'greeting' : 'other'], typedLength / legs / 4);
}

/** `clock` has the board's own pace. */
export function legTimingOf(
  source: ExportSource,
  stretch: AnimationStretch,
  clock: RunClock,
  request: TimingRequest,
): LegTiming {
  const { subject, framing, period, speed, isScripted } = stretch;
  const { format, legs, typedLength, typedHold } = request;
  const holdSeconds = holdSecondsOf(source, stretch, request);
  // Without a hold, the last generation is shown for as long as any other. A loop leads into its first instead.
  const restTicks = holdSeconds === 0 && !period && legs === 1 ? 1 : 0;
  const allTicks = clock.ticks + restTicks;

  const usualSeconds = Math.min(clock.seconds + restTicks / speed, isScripted ? Infinity : LONGEST_USUAL_SECONDS);
  const legSeconds = (typedLength ?? Math.min(MOST_SECONDS[format], legs * (usualSeconds + holdSeconds))) / legs;
  const runningSeconds = legSeconds - holdSeconds;
  if (typedLength !== undefined && runningSeconds < LEAST_RUNNING_SECONDS)
    throw new PatternError(
      typedHold
        ? 'The hold takes up all of the length. Shorten the hold.'
        : 'Length: that is too short to show anything.',
    );
  const frameRate = frameRateFor(stretch, clock, (runningSeconds * clock.ticks) / allTicks);

  /** Gives the last generation its share of the frames that are not held. */
  function timingFor(runningFrames: number, frameSeconds: number, heldSeconds: number): LegTiming {
    const restFrames = restTicks * Math.max(1, Math.round(runningFrames / allTicks));
    const frameCount = Math.max(1, runningFrames - restFrames);
    return { frameCount, frameSeconds, restSeconds: heldSeconds + restFrames * frameSeconds, holdSeconds, frameRate };
  }

  if (format === 'video') {
    const holdFrames = Math.round(holdSeconds * frameRate);
    return timingFor(Math.round(legSeconds * frameRate) - holdFrames, 1 / frameRate, holdFrames / frameRate);
  }
  const showsEachTick =
    clock.isEven && subject.velocity && allTicks <= runningSeconds * MOST_GIF_FRAMES_A_SECOND + 1e-6;
  const gifFrames = showsEachTick ? allTicks : Math.max(2, Math.round(runningSeconds * GIF_FRAMES_A_SECOND));
  if (legs * gifFrames * framing.pixels.width * framing.pixels.height > MOST_GIF_PIXELS)
    throw new PatternError(
      `${formatCount(legs * gifFrames)} frames of this size are too much for a GIF. Make it smaller or shorter, or save a video.`,
    );
  return timingFor(gifFrames, runningSeconds / gifFrames, holdSeconds);
}
