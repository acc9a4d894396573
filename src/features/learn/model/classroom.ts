// Learn's own instance: a board with the real tools, that stores nothing and knows nothing of the person's own.
import { assemble } from '../../../editor/assemble.ts';
import { type Player, blankWelcome } from '../../../editor/player.ts';
import type { Feature } from '../../../editor/host/feature.ts';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { cellAt } from '../../../life/geometry/camera.ts';
import { centreOf } from '../../../life/geometry/geometry.ts';
import { startForecasting, type ForecastStore, createForecastStore } from '../../construction/index.ts';
import { createCoreParts } from '../../../editor/core-parts.ts';
import type { Services, TextStore } from '../../../editor/services/services.ts';
import type { Settings } from '../../../editor/state/settings.ts';
import { NO_STROKE, type Brush } from '../../../editor/tools/brush.ts';
import { createCursor } from '../../../editor/tools/cursor.ts';
import { NOTHING, type BeginGesture } from '../../../editor/host/gesture.ts';
import { createPainting } from '../../../editor/tools/painting.ts';
import { createPointers } from '../../../editor/tools/pointers.ts';
import type { Card, Offer } from './card.ts';
import { createDesk, type Exercise } from './desk.ts';
import { startOf, type Step } from './model.ts';
import { predict } from './predicting.ts';
import { bytesOf, sceneOf } from './scenes.ts';
import { createSight } from './sight.ts';
import { solve } from './solving.ts';

function memory(): TextStore {
  const kept = new Map<string, string>();
  return { get: (key) => kept.get(key) ?? null, set: (key, value) => Boolean(kept.set(key, value)) };
}

/** What a lesson's commands and overlays are given. */
export interface LessonControls {
  readonly shown: StoreApi<{ card: Card | null; description: readonly string[] }>;
  readonly forecast: ForecastStore;
  readonly toggleWhy: () => Promise<void>;
  readonly showAll: () => void;
}

export type LessonFeatures = (controls: LessonControls) => readonly Feature<Player>[];

/** `look` is the person's settings. It takes all but those that would hide what a lesson shows. */
export function createClassroom(services: Services, look: Settings, featuresFor: LessonFeatures) {
  const own = { local: memory(), session: memory(), boardStore: null, records: () => null, address: undefined };
  const shown: LessonControls['shown'] = createStore(() => ({ card: null, description: [] }));
  const forecast = createForecastStore();
  const toggleWhy = (): Promise<void> => ifAllowed('why', () => ui.patch({ why: !ui.getState().why }));
  const features = featuresFor({ shown, forecast, toggleWhy, showAll: () => sight.showAll() });
  const core = createCoreParts(
    { ...services, ...own },
    features,
    { board: 'infinite', hostOverrides: { marks: [] } },
    blankWelcome,
  );
  const { ui, live, viewport, messages } = core;
  const sight = createSight(viewport);
  let current: { step: Step; exercise: Exercise } | null = null;
  /** Whether the board is to be played with, and has no question on it. */
  let isFree = false;
  let visit = new AbortController();

  function refresh(): void {
    if (!current) return;
    const { exercise } = current;
    const { hostOverrides } = ui.getState();
    const marks = exercise.marks();
    if (JSON.stringify(marks) !== JSON.stringify(hostOverrides.marks))
      ui.patch({ hostOverrides: { ...hostOverrides, marks } });
    const next = { card: exercise.card(), description: exercise.description() };
    // So that a tick renders nothing.
    if (JSON.stringify(next) !== JSON.stringify(shown.getState())) shown.setState(next);
  }

  live.subscribe(({ generation }, before) => {
    if (generation === before.generation) return;
    current?.exercise.reached(Number(generation));
    refresh();
  });
  ui.subscribe(({ playing }, before) => playing !== before.playing && refresh());

  async function ifAllowed(use: 'run' | 'why', work: () => unknown): Promise<void> {
    if (isFree || (await current?.exercise.allows(use))) await work();
  }

  const playback = {
    ...core.playback,
    play: () => messages.attempt(ifAllowed('run', core.playback.play)),
    stepBy: (generations: bigint) =>
      generations > 0n ? ifAllowed('run', () => core.playback.stepBy(generations)) : core.playback.stepBy(generations),
  };

  const brush: Brush = (first, mode) => (isFree ? core.brush : current?.exercise.brush)?.(first, mode) ?? NO_STROKE;
  const painting = createPainting({ ...core, brush });
  const beginGesture: BeginGesture = (position, button, isFinger) => {
    if (!current || button === 'middle') return painting(position, button, isFinger);
    const { step, exercise } = current;
    const cell = cellAt(viewport.camera, position);
    const isAtStart = live.getState().generation === 0n;
    if (step.kind === 'draw' && isAtStart && sight.approach(step.area, cell, isFinger)) return NOTHING;
    return exercise.grab?.(cell) ?? painting(position, button, isFinger);
  };
  const pointers = createPointers({ ...core, beginGesture });
  const home = () => current && centreOf('area' in current.step ? current.step.area : current.step.view);
  const cursor = createCursor({ ...core, brush, home });
  const player = assemble({ ...core, playback, brush, pointers, cursor, load: core.loader.load });

  function leave(): void {
    visit.abort();
    [current, isFree] = [null, false];
    pointers.cancel();
    core.playback.pauseIfPlaying();
    core.focus.cursor = null;
    ui.patch({ why: false, keyboardMode: false, notice: null, hostOverrides: { marks: [] } });
    shown.setState({ card: null, description: [] });
  }

  return {
    ...player,
    forecast,
    sight,
    shown,
    leave,
    /** Ends the step, and leaves its board as it is. */
    setFree: () => (leave(), (isFree = true), ui.patch({ speedOverride: null, stepPower: 0 })),
    stop: () => (leave(), player.stop()),

    /** Puts a step on the board. `finish` is called when it has been done, and gives the way on. */
    async present(step: Step, finish: (wasShown?: boolean) => Offer): Promise<void> {
      leave();
      const { signal } = (visit = new AbortController());
      await player.whenOpen(async () => {
        if (signal.aborted) return;
        core.settings.setState({ ...look, colourMode: 'flat', grid: true });
        await core.open(bytesOf(sceneOf(step, startOf(step))), { origin: 'opened' }, false);
      });
      if (signal.aborted) return;
      live.setState({ generation: 0n });
      sight.begin(step.view);
      const desk = createDesk({ ...core, sight, refresh, finish, signal }, step);
      const exercise = step.kind === 'draw' || step.kind === 'place' ? solve(step, desk) : predict(step, desk);
      current = { step, exercise };
      const stopForecasting = startForecasting({ ...core, forecast }, () => exercise.question?.() ?? null);
      signal.addEventListener('abort', stopForecasting);
      refresh();
    },
  };
}

export type Classroom = ReturnType<typeof createClassroom>;
