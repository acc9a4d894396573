// A GIF counts its delays in hundredths of a second, so most speeds need a mix of two delays.
import { MOST_FRAMES_A_SECOND } from '../model/gif-options.ts';

const HUNDREDTH_MS = 10;
/** This many frames last a whole second at the highest speed, and so never need rounding. */
const MOST_REPEATS = MOST_FRAMES_A_SECOND;

/** The time at which a frame begins, to the nearest hundredth. Rounding each delay alone would add the errors up. */
const startMs = (frame: number, frameMs: number) => Math.round((frame * frameMs) / HUNDREDTH_MS) * HUNDREDTH_MS;

export const delayMs = (frame: number, frameMs: number): number =>
  startMs(frame + 1, frameMs) - startMs(frame, frameMs);

/**
 * Gives how many times a file must hold its loop to play at its speed, to the nearest frame a second. One short loop
 * may round too far.
 */
export function repeatsFor(framesInLoop: number, frameMs: number): number {
  for (let repeats = 1; repeats < MOST_REPEATS; repeats++) {
    const frames = repeats * framesInLoop;
    const framesASecond = (1000 * frames) / startMs(frames, frameMs);
    if (Math.abs(framesASecond - 1000 / frameMs) < 0.5) return repeats;
  }
  return MOST_REPEATS;
}
