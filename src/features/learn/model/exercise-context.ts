// The two sides of a lesson step that is being played. An `Exercise` holds the step's logic, and drives the board
// through an `ExerciseContext`.
import type { Goal, GoalVerdict } from '../../../analysis/goals/goal.ts';
import type { CoreParts } from '../../../editor/core-parts.ts';
import type { Gesture } from '../../../editor/host/gesture.ts';
import type { Brush } from '../../../editor/tools/brush.ts';
import type { Mark } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import type { ForecastRequest } from '../../construction/index.ts';
import type { tasks as learnTasks } from '../tasks.ts';
import type { LessonCamera } from './lesson-camera.ts';
import type { BoardSetup } from './lesson-types.ts';
import type { Prompt, PromptAction } from './prompt.ts';
import { bytesOf, sceneOf } from './scenes.ts';

/** A run's speed is chosen so that it takes about this long. */
const RUN_SECONDS = 5;
/** The limits of that speed, in ticks a second. */
const SLOWEST = 2;
const FASTEST = 48;
/** A run of more generations than this advances two generations at each tick. */
const LONG_RUN_GENERATIONS = 600;
/** A run of fewer generations than this has no Skip button, since it is over before anyone would press one. */
const LEAST_GENERATIONS_TO_SKIP = 60;

/** The state and logic of one step while it is being played. */
export interface Exercise {
  prompt(): Prompt;
  /** The boxes and labels to draw on the board now. */
  marks(): readonly Mark[];
  /** The board in words, for a screen reader. */
  description(): readonly string[];
  /**
   * Called before the board runs, or Why is switched on. Resolves with false to refuse, as when that would give away
   * the answer to a question.
   */
  allows(use: 'run' | 'why'): Promise<boolean>;
  /** Called whenever the board shows another generation. */
  reached(generation: number): void;
  readonly brush: Brush;
  /** Begins dragging a piece. If present, it takes presses in place of the brush. */
  readonly grab?: (cell: Point) => Gesture;
  /** What the forecast should show now, if anything. */
  readonly forecastRequest?: () => ForecastRequest | null;
}

interface ExerciseContextDependencies extends Pick<
  CoreParts,
  'board' | 'frames' | 'playback' | 'tasks' | 'ui' | 'live' | 'messages'
> {
  lessonCamera: LessonCamera;
  /** Reads the exercise's prompt and marks again, and shows them. */
  refresh: () => void;
  /**
   * Records that the step is done, and returns the button that leads on. `wasShown` means that "Show me" gave the
   * answer.
   */
  finish: (wasShown?: boolean) => PromptAction;
  /** Aborts when the step is left. */
  signal: AbortSignal;
}

export function createExerciseContext(dependencies: ExerciseContextDependencies, setup: BoardSetup) {
  const { board, frames, playback, tasks, ui, live, messages, lessonCamera, refresh, finish, signal } = dependencies;
  /**
   * A reset that is under way. Until it ends, frames of the previous run may still arrive, so their generation is
   * ignored.
   */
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

    /** Stops any run, and puts these cells on the board at generation 0. */
    resetTo(cells: readonly Point[]): void {
      playback.pauseIfPlaying();
      stopAt();
      if (setup.outcome && generation() > 0) lessonCamera.setWhole(setup.view);
      const reset = board.open(bytesOf(sceneOf(setup, cells)), { origin: 'opened' });
      resetting = reset;
      const endReset = () => {
        if (reset !== resetting) return;
        live.setState({ generation: 0n });
        resetting = null;
      };
      messages.attempt(reset.finally(endReset));
    },

    /**
     * Checks cells against goals in a worker. Resolves no sooner than the last reset is on screen, and rejects if the
     * step is left meanwhile.
     */
    async judge(cells: readonly Point[], goals: readonly Goal[]): Promise<GoalVerdict> {
      const bytes = bytesOf(sceneOf(setup, cells));
      const resetIsShown = Promise.resolve(resetting).then(() => frames.caughtUp());
      return tasks.of<typeof learnTasks>('learn').runQuietly('The check', signal, async (call) => {
        const [verdict] = await Promise.all([call('judge', { board: bytes, goals }), resetIsShown]);
        return verdict;
      });
    },

    /** Makes the next run stop at generation `end`, at a speed that suits its length. */
    prepareRunTo(end: number): void {
      const speedOverride = clamp(Math.round(end / RUN_SECONDS), SLOWEST, FASTEST);
      ui.patch({ speedOverride, stepPower: Number(end > LONG_RUN_GENERATIONS) });
      stopAt(end);
      lessonCamera.setWhole(setup.outcome ?? setup.view);
    },

    play: () => playback.play(),
    /** The Skip button for a run that ends at generation `until`, or nothing if the run is short. */
    skipActions: (until: number): PromptAction[] =>
      until >= LEAST_GENERATIONS_TO_SKIP
        ? [{ label: 'Skip to the end', run: () => playback.driveTo(BigInt(until)) }]
        : [],
  };
}

export type ExerciseContext = ReturnType<typeof createExerciseContext>;
