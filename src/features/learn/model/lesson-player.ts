// The editor instance that lessons and puzzles are played on. It has the studio's tools, but stores nothing and has no
// access to the user's own board.
import { createStore, type StoreApi } from 'zustand/vanilla';
import { assemble } from '../../../editor/assemble.ts';
import { createCoreParts } from '../../../editor/core-parts.ts';
import type { Feature } from '../../../editor/host/feature.ts';
import { NO_GESTURE, type BeginGesture } from '../../../editor/host/gesture.ts';
import { type Player, blankWelcome } from '../../../editor/player.ts';
import type { Services, TextStore } from '../../../editor/services/services.ts';
import type { Settings } from '../../../editor/state/settings.ts';
import { NO_STROKE, type Brush } from '../../../editor/tools/brush.ts';
import { createCursor } from '../../../editor/tools/cursor.ts';
import { createPainting } from '../../../editor/tools/painting.ts';
import { createPointers } from '../../../editor/tools/pointers.ts';
import { cellAt } from '../../../life/geometry/camera.ts';
import { centreOf } from '../../../life/geometry/geometry.ts';
import { startForecasting, type ForecastStore, createForecastStore } from '../../construction/index.ts';
import { createChallengeExercise } from './challenge-exercise.ts';
import { createExerciseContext, type Exercise } from './exercise-context.ts';
import { createLessonCamera } from './lesson-camera.ts';
import { startOf, type LessonStep } from './lesson-types.ts';
import { createPredictionExercise } from './prediction-exercise.ts';
import type { Prompt, PromptAction } from './prompt.ts';
import { bytesOf, sceneOf } from './scenes.ts';

function createMemoryStore(): TextStore {
  const values = new Map<string, string>();
  return { get: (key) => values.get(key) ?? null, set: (key, value) => Boolean(values.set(key, value)) };
}

/** The state and actions that a lesson's commands and overlays use. */
export interface LessonControls {
  /** The current prompt, and the board in words for a screen reader. */
  readonly display: StoreApi<{ prompt: Prompt | null; description: readonly string[] }>;
  readonly forecast: ForecastStore;
  readonly toggleWhy: () => Promise<void>;
  readonly showAll: () => void;
}

export type LessonFeatures = (controls: LessonControls) => readonly Feature<Player>[];

/** Lessons take their look from `userSettings`, except for the settings that could hide what a lesson shows. */
export function createLessonPlayer(services: Services, userSettings: Settings, featuresFor: LessonFeatures) {
  const withoutStorage = {
    local: createMemoryStore(),
    session: createMemoryStore(),
    boardStore: null,
    records: () => null,
    address: undefined,
    ownsPage: false,
  };
  const display: LessonControls['display'] = createStore(() => ({ prompt: null, description: [] }));
  const forecast = createForecastStore();
  const toggleWhy = (): Promise<void> => ifAllowed('why', () => ui.patch({ why: !ui.getState().why }));
  const features = featuresFor({ display, forecast, toggleWhy, showAll: () => lessonCamera.showAll() });
  const core = createCoreParts(
    { ...services, ...withoutStorage },
    features,
    { board: 'infinite', hostOverrides: { marks: [] } },
    blankWelcome,
  );
  const { ui, live, viewport, messages } = core;
  const lessonCamera = createLessonCamera(viewport);
  let current: { step: LessonStep; exercise: Exercise } | null = null;
  /** Whether the board has no question on it, so that the user may draw on it and run it freely. */
  let isFree = false;
  /** Aborts when the current step is left. */
  let stepLifetime = new AbortController();

  /** Shows the exercise's current marks and prompt. */
  function refresh(): void {
    if (!current) return;
    const { exercise } = current;
    const { hostOverrides } = ui.getState();
    const marks = exercise.marks();
    if (JSON.stringify(marks) !== JSON.stringify(hostOverrides.marks))
      ui.patch({ hostOverrides: { ...hostOverrides, marks } });
    const next = { prompt: exercise.prompt(), description: exercise.description() };
    // The prompt is stored only if it has changed, so that React does not render at every tick.
    if (JSON.stringify(next) !== JSON.stringify(display.getState())) display.setState(next);
  }

  live.subscribe(({ generation }, before) => {
    if (generation === before.generation) return;
    current?.exercise.reached(Number(generation));
    refresh();
  });
  ui.subscribe(({ playing }, before) => {
    if (playing !== before.playing) refresh();
  });

  async function ifAllowed(use: 'run' | 'why', work: () => unknown): Promise<void> {
    if (isFree || (await current?.exercise.allows(use))) await work();
  }

  const playback = {
    ...core.playback,
    play: () => messages.attempt(ifAllowed('run', core.playback.play)),
    stepBy: (generations: bigint) =>
      generations > 0n ? ifAllowed('run', () => core.playback.stepBy(generations)) : core.playback.stepBy(generations),
  };

  const brush: Brush = (first, mode) => {
    if (isFree) return core.brush(first, mode);
    return current ? current.exercise.brush(first, mode) : NO_STROKE;
  };
  const painting = createPainting({ ...core, brush });
  const beginGesture: BeginGesture = (position, button, isFinger) => {
    if (!current || button === 'middle') return painting(position, button, isFinger);
    const { step, exercise } = current;
    const cell = cellAt(viewport.camera, position);
    const isAtStart = live.getState().generation === 0n;
    if (step.kind === 'draw' && isAtStart && lessonCamera.zoomInForPress(step.area, cell, isFinger)) return NO_GESTURE;
    return exercise.grab?.(cell) ?? painting(position, button, isFinger);
  };
  const pointers = createPointers({ ...core, beginGesture });
  /** The cell where the keyboard's cursor begins. */
  const home = () => current && centreOf('area' in current.step ? current.step.area : current.step.view);
  const cursor = createCursor({ ...core, brush, home });
  const player = assemble({ ...core, playback, brush, pointers, cursor, load: core.loader.load });

  /** Ends the current step, and clears its marks and its prompt. */
  function leave(): void {
    stepLifetime.abort();
    current = null;
    isFree = false;
    pointers.cancel();
    core.playback.pauseIfPlaying();
    core.focus.cursor = null;
    ui.patch({ why: false, keyboardMode: false, notice: null, hostOverrides: { marks: [] } });
    display.setState({ prompt: null, description: [] });
  }

  return {
    ...player,
    forecast,
    lessonCamera,
    display,
    leave,

    /** Ends the step, and leaves its board for the user to play with. */
    setFree(): void {
      leave();
      isFree = true;
      ui.patch({ speedOverride: null, stepPower: 0 });
    },

    stop(): void {
      leave();
      player.stop();
    },

    /** Puts a step on the board. `finish` is called when the step is done, and returns the button that leads on. */
    async startStep(step: LessonStep, finish: (wasShown?: boolean) => PromptAction): Promise<void> {
      leave();
      stepLifetime = new AbortController();
      const { signal } = stepLifetime;
      await player.whenOpen(async () => {
        if (signal.aborted) return;
        core.settings.setState({ ...userSettings, colourMode: 'flat', grid: true });
        await core.open(bytesOf(sceneOf(step, startOf(step))), { origin: 'opened' }, false);
      });
      if (signal.aborted) return;
      live.setState({ generation: 0n });
      lessonCamera.begin(step.view);
      const context = createExerciseContext({ ...core, lessonCamera, refresh, finish, signal }, step);
      const exercise =
        step.kind === 'draw' || step.kind === 'place'
          ? createChallengeExercise(step, context)
          : createPredictionExercise(step, context);
      current = { step, exercise };
      const stopForecasting = startForecasting({ ...core, forecast }, () => exercise.forecastRequest?.() ?? null);
      signal.addEventListener('abort', stopForecasting);
      refresh();
    },
  };
}

export type LessonPlayer = ReturnType<typeof createLessonPlayer>;
