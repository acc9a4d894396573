// Applies the controlled props (`cells`, `generation` and `playing`) to an instance, and calls the host's callbacks
// when the instance changes by itself.
import { createStore } from 'zustand';
import { textOf } from '../editor/exchange/writing.ts';
import type { Player } from '../editor/player.ts';
import { createReportedValues, ROUND_TRIP_MS } from '../route/reported-values.ts';
import { showWholeBoard } from '../ui/commands/playing.ts';
import { handleOf } from './handle.ts';
import { errorInMarks, generationIn, hostOverridesFrom, patternFor } from './props.ts';
import type { LifeCanvasProps, LifeCanvasState } from './types.ts';

interface PropUpdate {
  /** Null once the simulation has done the work, and only the drawing is left. */
  work: Promise<void> | null;
  /** Whether the update moves to a generation, and so can be cancelled. */
  readonly isSeek: boolean;
  /** Whether the board was playing before the update, and is to play on after it. */
  readonly resumes: boolean;
}

/** `recheck` forces a render, so that `follow` is called again after the host has handled a callback. */
export function createControl(player: Player, firstProps: LifeCanvasProps, recheck: () => void) {
  const { board, viewport, frames, loader, playback, ui, live, messages, screenHooks } = player;
  const state = createStore<LifeCanvasState>(() => ({
    generation: 0n,
    population: 0n,
    rule: board.info.rule.text,
    playing: false,
  }));
  const reportedGenerations = createReportedValues<bigint>();
  const reportedTexts = createReportedValues<string>();
  let props = firstProps;
  /** The `cells` prop last applied. With storage it starts undefined, since a stored board may have opened instead. */
  let cells = firstProps.storageKey ? undefined : firstProps.cells;
  /** The `generation` prop last applied. */
  let appliedGeneration = undefined as bigint | undefined;
  /**
   * The generation that applying a prop last led to. Without it, an unreachable generation would be retried for ever.
   */
  let reachedGeneration: bigint | undefined;
  /** What was last reported to the host. `text` is the board's RLE when `board.changes` had the value `changes`. */
  let reported: { playing: boolean; generation?: bigint; text?: string; changes?: number; marksError?: string } = {
    playing: false,
  };
  /** The prop change that is being applied, from its start until it is on screen. */
  let pendingUpdate: PropUpdate | null = null;
  let hasReported = false;
  let isResetting = false;
  /** Numbers the calls of `reportCells`, so that only the latest one reports. */
  let cellReports = 0;
  /** Returns the board to the `generation` prop if the host does not accept a generation that it was told of. */
  let snapBackTimer: ReturnType<typeof setTimeout> | undefined;
  /** The viewport's default stage size. Null once the stage has been measured. */
  let guessedStageSize: object | null = viewport.stageSize;

  function reportPlayback(playing: boolean, generation: bigint): void {
    const before = reported;
    reported = { ...reported, playing, generation };
    if (playing !== before.playing && playing !== props.playing) props.onPlayingChange?.(playing);
    const hasMoved = generation !== (before.generation ?? generation);
    if (hasMoved) reportedGenerations.report(generation, props.onGenerationChange);
    const isControlled = props.playing !== undefined || props.generation !== undefined;
    if (isControlled && (playing !== before.playing || (hasMoved && !playing))) recheck();
  }

  function report(): void {
    if (!frames.picture) return;
    const { generation, population } = live.getState();
    const { playing, info } = ui.getState();
    if (!pendingUpdate) reportPlayback(playing, generation);
    const now = { generation, population, rule: info.rule.text, playing: reported.playing };
    const before = state.getState();
    if (hasReported && Object.entries(now).every(([key, value]) => before[key as keyof LifeCanvasState] === value))
      return;
    hasReported = true;
    state.setState(now, true);
    props.onChange?.(now);
  }

  async function reportCells(): Promise<void> {
    if (!props.onCellsChange || pendingUpdate?.work || isResetting || !player.isOpen()) return;
    const thisReport = ++cellReports;
    const { changes } = board;
    const text = await textOf(player, 'rle');
    if (thisReport !== cellReports) return;
    reported = { ...reported, text, changes };
    reportedTexts.report(text, props.onCellsChange);
  }

  /** Runs the work that a changed prop asks for. Its effects are not reported back, and a run carries on after it. */
  async function applyUpdate(work: () => Promise<void>, isSeek: boolean): Promise<void> {
    const update: PropUpdate = {
      work: null,
      isSeek,
      resumes: pendingUpdate?.resumes === true || ui.getState().playing,
    };
    pendingUpdate = update;
    update.work = Promise.resolve().then(work).catch(messages.report);
    await update.work;
    update.work = null;
    syncWithProps();
    if (pendingUpdate !== update) return;
    if (update.resumes && props.playing !== false) playback.start();
    await frames.caughtUp();
    if (pendingUpdate !== update) return;
    pendingUpdate = null;
    reachedGeneration = live.getState().generation;
    // The host is told of a generation only if it is not the one that it asked for.
    reported = { ...reported, generation: appliedGeneration ?? reported.generation };
    report();
    syncWithProps();
  }

  async function reopen(text: string): Promise<void> {
    await loader.begin(await loader.parse(text));
    appliedGeneration = undefined;
  }

  async function goTo(generation: bigint): Promise<void> {
    const isOpening = reachedGeneration === undefined;
    await playback.driveTo(generation);
    // A following view drifts, and a figure that opens at a later generation must have arrived there already.
    if (isOpening && props.view === 'follow') await frames.cameraScript?.resume();
  }

  /** Compares the controlled props with the instance, and starts to remove the first difference. */
  function syncWithProps(): void {
    if (!player.isOpen()) return;
    const wanted = generationIn(props);
    const { playing, task } = ui.getState();
    const { generation } = live.getState();
    // A jump that is long enough to show a progress bar is cancelled if the props have changed again.
    if (pendingUpdate?.work) {
      if (pendingUpdate.isSeek && (wanted !== appliedGeneration || props.cells !== cells)) task?.cancel();
      return;
    }

    const text = props.cells === cells ? undefined : props.cells;
    cells = props.cells;
    const isOnBoardAlready = text === reported.text && reported.changes === board.changes;
    if (text !== undefined && !reportedTexts.consume(text) && !isOnBoardAlready) {
      reportedTexts.forget();
      void applyUpdate(() => reopen(patternFor(text)), false);
      return;
    }

    const isNew = wanted !== appliedGeneration && wanted !== undefined && !reportedGenerations.consume(wanted);
    appliedGeneration = wanted;
    const differsFromProp = !pendingUpdate && !playing && wanted !== generation && generation !== reachedGeneration;
    clearTimeout(snapBackTimer);
    if (wanted !== undefined && (isNew || (differsFromProp && !reportedGenerations.arePending()))) {
      reportedGenerations.forget();
      void applyUpdate(() => goTo(wanted), true);
      return;
    }
    if (wanted !== undefined && differsFromProp) snapBackTimer = setTimeout(syncWithProps, ROUND_TRIP_MS);

    if (pendingUpdate || props.playing === undefined || props.playing === playing) return;
    if (props.playing) playback.start();
    else playback.pause();
  }

  async function whenPropsApplied(): Promise<void> {
    while (pendingUpdate?.work) await pendingUpdate.work.then(() => {});
  }

  async function reset(): Promise<void> {
    const text = props.cells === undefined ? player.initialOptions.pattern : patternFor(props.cells);
    playback.pauseIfPlaying();
    isResetting = true;
    try {
      if (text) await loader.begin(await loader.parse(text));
      else await player.startFresh();
    } finally {
      isResetting = false;
    }
    await reportCells();
  }

  /**
   * A figure that was mounted while hidden was framed for the default stage size, so it is framed again when measured.
   */
  function frameOnFirstMeasure(): void {
    if (!guessedStageSize || viewport.stageSize === guessedStageSize) return;
    guessedStageSize = null;
    if (player.isOpen() && !props.storageKey && ui.getState().cameraControl === 'none' && !board.untouched)
      messages.attempt(showWholeBoard(player));
  }

  return {
    state,
    whenPropsApplied,
    handle: handleOf(player, { reset, whenPropsApplied }),

    /** Takes the new props. It is called after every render. */
    follow(next: LifeCanvasProps): void {
      props = next;
      const hostOverrides = hostOverridesFrom(next);
      const marksError = errorInMarks(next);
      if (JSON.stringify(hostOverrides) !== JSON.stringify(ui.getState().hostOverrides)) ui.patch({ hostOverrides });
      const isNewError = marksError !== reported.marksError;
      reported = { ...reported, marksError };
      if (marksError && isNewError) props.onError?.(new TypeError(marksError));
      if (player.isOpen()) syncWithProps();
      else player.perform(syncWithProps);
    },

    /** Calls the host's callbacks, as they are at the time, until the returned function is called. */
    listen(): () => void {
      // When several cells share one sample, the picture does not say what state a cell has.
      const showsSingleCells = () => frames.picture?.view.shrink === 0;
      screenHooks.clicked = (cell) => {
        if (showsSingleCells()) props.onCellClick?.(cell);
      };
      frameOnFirstMeasure();
      const subscriptions = [
        live.subscribe(({ focus }, before) => {
          if (focus !== before.focus)
            props.onCellHover?.(focus && showsSingleCells() ? { ...focus, state: frames.stateAt(focus) } : null);
          report();
        }),
        ui.subscribe((now, before) => {
          for (const kind of ['notice', 'warning'] as const)
            if (now[kind] && now[kind] !== before[kind]) props.onError?.(new Error(now[kind].text));
          if (now.task && !before.task && pendingUpdate) syncWithProps();
          report();
        }),
        board.on('committed', (committed) => {
          if (committed?.length) messages.attempt(reportCells());
        }),
        board.on('replaced', () => messages.attempt(reportCells())),
        viewport.on('moved', frameOnFirstMeasure),
      ];
      return () => subscriptions.forEach((unsubscribe) => unsubscribe());
    },
  };
}

export type Control = ReturnType<typeof createControl>;
