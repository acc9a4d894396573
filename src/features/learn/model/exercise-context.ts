// The board of one step, and the few things that the step does with it.
import type { Goal, GoalVerdict } from '../../../analysis/goals/goal.ts';
import type { tasks as learnTasks } from '../tasks.ts';
import type { Mark } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import type { ForecastRequest } from '../../construction/index.ts';
import type { CoreParts } from '../../../editor/core-parts.ts';
import type { Brush } from '../../../editor/tools/brush.ts';
import type { Gesture } from '../../../editor/host/gesture.ts';
import type { Prompt, PromptAction } from './prompt.ts';
import { bytesOf, sceneOf } from './scenes.ts';
import type { LessonCamera } from './lesson-camera.ts';
import type { BoardSetup } from './lesson-types.ts';

/** A run is shown in about this long, at a speed between these. */
const SHOW_SECONDS = 5;
const SLOWEST = 2;
const FASTEST = 48;
/** A longer run than this takes two generations at a tick. */
const LONG_RUN = 600;
/** A shorter run than this is over before anyone would skip it. */
const LEAST_SKIPPED = 60;

/** One step, as it is being played. */
export interface Exercise {
  prompt(): Prompt;
  marks(): readonly Mark[];
  /** The board in words, for those who do not see it. */
  description(): readonly string[];
  /** Called before the board runs or is explained. False if that would give a guess away. */
  allows(use: 'run' | 'why'): Promise<boolean>;
  /** Called whenever the board shows another generation. */
  reached(generation: number): void;
  readonly brush: Brush;
  /** A press that is no stroke. */
  readonly grab?: (cell: Point) => Gesture;
  readonly question?: () => ForecastRequest | null;
}

interface ExerciseContextDependencies extends Pick<
  CoreParts,
  'board' | 'frames' | 'playback' | 'tasks' | 'ui' | 'live' | 'messages'
> {
  lessonCamera: LessonCamera;
  /** Has the card and the marks read again. */
  refresh: () => void;
  /** Called when the step has been done. It gives the way on. */
  finish: (wasShown?: boolean) => PromptAction;
  /** Aborts when the step is left. */
  signal: AbortSignal;
}

export function createExerciseContext(dependencies: ExerciseContextDependencies, setup: BoardSetup) {
  const { board, frames, playback, tasks, ui, live, messages, lessonCamera, refresh, finish, signal } = dependencies;
  /** Until the board is back at its start, a picture of the run before may still arrive. */
  let resetting: Promise<unknown> | null = null;
  const generation = () => (resetting ? 0 : Number(live.getState().generation));
  const stopAt = (stop?: number) => ui.patch({ hostOverrides: { ...ui.getState().hostOverrides, stop } });

  return {
    refresh,
    finish,
    lessonCamera,
    announce: messages.announce,
    toast: (text: string) => messages.toast(text),
    generation,
    sceneOf: (cells: readonly Point[]) => sceneOf(setup, cells),
    isAtStart: () => generation() === 0 && !ui.getState().playing,
    isPlaying: () => ui.getState().playing,
    setWhy: (why: boolean) => ui.patch({ why }),

    /** Goes back to the start, with these cells. */
    resetTo(cells: readonly Point[]): void {
      playback.pauseIfPlaying();
      stopAt();
      if (setup.outcome && generation() > 0) lessonCamera.setWhole(setup.view);
      const own = (resetting = board.open(bytesOf(sceneOf(setup, cells)), { origin: 'opened' }));
      const arrive = () => own === resetting && (live.setState({ generation: 0n }), (resetting = null));
      messages.attempt(own.finally(arrive));
    },

    /** It rejects if the step is left meanwhile. */
    async judge(cells: readonly Point[], goals: readonly Goal[]): Promise<GoalVerdict> {
      const bytes = bytesOf(sceneOf(setup, cells));
      const isShown = Promise.resolve(resetting).then(() => frames.caughtUp());
      return tasks
        .of<typeof learnTasks>('learn')
        .runQuietly(
          'The check',
          signal,
          async (call) => (await Promise.all([call('judge', { board: bytes, goals }), isShown]))[0],
        );
    },

    /** A run will stop there, and go at a speed that suits its length. */
    prepareRunTo(end: number): void {
      const speedOverride = clamp(Math.round(end / SHOW_SECONDS), SLOWEST, FASTEST);
      ui.patch({ speedOverride, stepPower: Number(end > LONG_RUN) });
      stopAt(end);
      lessonCamera.setWhole(setup.outcome ?? setup.view);
    },

    play: () => playback.play(),
    skipActions: (until: number): PromptAction[] =>
      until >= LEAST_SKIPPED ? [{ label: 'Skip to the end', run: () => playback.driveTo(BigInt(until)) }] : [],
  };
}

export type ExerciseContext = ReturnType<typeof createExerciseContext>;
