// A clock tells which generation is shown at each moment of a stretch, when that is played at the board's pace.
import { bitLength, clamp, minBigInt } from '../../../life/bits.ts';
import { poseAt } from '../../annotations/index.ts';
import type { ExportSource } from './source.ts';
import type { RunMoment, RunStretch } from './subject.ts';

/** A script with more ticks than this is played at an even pace. */
const MOST_SCRIPTED_TICKS = 50_000;
/** Keeps a position that is whole but for rounding on its own tick. */
const TOLERANCE = 1e-9;
/** With more steps than this in a frame, steps are powers of two, for which HashLife finds most in its cache. */
const MOST_FREE_STEPS_A_FRAME = 16n;

export interface RunClock {
  readonly seconds: number;
  readonly ticks: number;
  /** Whether every tick takes the same time. */
  readonly isEven: boolean;
  /** The moment at a share of the time. Between two ticks the earlier is shown, or with `isBackwards` the later. */
  readonly momentAt: (share: number, isBackwards?: boolean) => RunMoment;
}

/** The step to take through a stretch that is shown in about `mostFrames`. */
export function stepForFrames({ from, to }: RunStretch, step: bigint, mostFrames: number): bigint {
  const generationsAFrame = (to - from) / BigInt(mostFrames);
  if (generationsAFrame <= step * MOST_FREE_STEPS_A_FRAME) return step;
  return 1n << BigInt(bitLength(generationsAFrame) - 3);
}

export function evenClock({ from, to }: RunStretch, step: bigint, speed: number): RunClock {
  const ticks = Number((to - from + step - 1n) / step);
  return {
    seconds: ticks / speed,
    ticks,
    isEven: true,
    momentAt(share, isBackwards) {
      const position = share * ticks;
      const tick = isBackwards ? Math.ceil(position - TOLERANCE) : Math.floor(position + TOLERANCE);
      const generation = minBigInt(to, from + BigInt(tick) * step);
      const glide = Math.min(Number(to - from), position * Number(step)) - Number(generation - from);
      return { generation, glide, pausedSeconds: Infinity };
    },
  };
}

/** One tick of a script, or with `generation` equal to `next`, its pauses at that generation. */
interface ScriptedTick {
  readonly startSeconds: number;
  readonly seconds: number;
  readonly generation: number;
  readonly next: number;
}

/** The clock of a board whose waypoints change its pace or pause it. Null for any other, or if it has too many ticks. */
export function scriptedClock({ annotations, settings, run }: ExportSource, stretch: RunStretch): RunClock | null {
  const { waypoints = [], speed = settings.speed, step = 1 } = annotations;
  const to = Number(stretch.to);
  if (waypoints.length === 0 || !Number.isSafeInteger(to)) return null;
  const opening = { x: 0, y: 0, zoom: 1, speed, step };
  const pauses = waypoints.filter((waypoint) => waypoint.seconds);
  const ticks: ScriptedTick[] = [];
  let totalSeconds = 0;
  const add = (generation: number, next: number, seconds: number) => {
    ticks.push({ startSeconds: totalSeconds, seconds, generation, next });
    totalSeconds += seconds;
  };

  for (let generation = Number(stretch.from); ;) {
    const here = pauses.filter((pause) => pause.generation === generation);
    if (here.length > 0)
      add(
        generation,
        generation,
        here.reduce((sum, { seconds = 0 }) => sum + seconds, 0),
      );
    if (generation === to) break;
    if (ticks.length > MOST_SCRIPTED_TICKS) return null;
    const pose = poseAt(annotations, opening, Number(run.first), { generation, pausedSeconds: Infinity });
    const nextPause = pauses.find((pause) => pause.generation > generation)?.generation ?? Infinity;
    const next = Math.min(to, Math.ceil(nextPause), generation + Math.max(1, Math.round(pose.step)));
    add(generation, next, 1 / clamp(Math.round(pose.speed), 1, 60));
    generation = next;
  }

  return {
    seconds: totalSeconds,
    ticks: ticks.length,
    isEven: false,
    momentAt(share, isBackwards) {
      if (share >= 1) return { generation: stretch.to, glide: 0, pausedSeconds: Infinity };
      const seconds = share * totalSeconds;
      const tick = ticks.findLast(({ startSeconds }) => startSeconds <= seconds + TOLERANCE) ?? ticks[0];
      const into = Math.max(0, seconds - tick.startSeconds);
      if (tick.next === tick.generation) return { generation: BigInt(tick.generation), glide: 0, pausedSeconds: into };
      const generation = isBackwards && into > TOLERANCE ? tick.next : tick.generation;
      const glide = tick.generation + ((tick.next - tick.generation) * into) / tick.seconds - generation;
      return { generation: BigInt(generation), glide, pausedSeconds: Infinity };
    },
  };
}
