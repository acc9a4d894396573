// Keeps an instance in step with its props, and its host told of what it does by itself.
import { createStore } from 'zustand';
import { showWholeBoard } from '../ui/commands/playing.ts';
import { textOf } from '../editor/exchange/writing.ts';
import type { Player } from '../editor/player.ts';
import { createReportedValues, ROUND_TRIP_MS } from './reported-values.ts';
import { faultInMarks, generationIn, hostOverridesFrom, patternFor } from './props.ts';
import { handleOf } from './handle.ts';
import type { LifeCanvasProps, LifeCanvasState } from './types.ts';

/** `recheck` has `follow` called again, after the host has rendered whatever it was just told. */
export function createControl(player: Player, first: LifeCanvasProps, recheck: () => void) {
  const { board, viewport, frames, loader, playback, ui, live, messages, screenHooks } = player;
  const state = createStore<LifeCanvasState>(() => ({
    generation: 0n,
    population: 0n,
    rule: board.info.rule.text,
    playing: false,
  }));
  const generations = createReportedValues<bigint>();
  const texts = createReportedValues<string>();
  let props = first;
  /** The props last acted on. A stored board may have opened in place of the first `cells`. */
  let cells = first.storageKey ? undefined : first.cells;
  let asked = undefined as bigint | undefined;
  /** Where the last of them took the board. Asking again for what cannot be had would never end. */
  let reached: bigint | undefined;
  /** What the host last knew. Its `text` is the board as it was after so many changes. */
  let known: { playing: boolean; generation?: bigint; text?: string; changes?: number; fault?: string } = {
    playing: false,
  };
  /** What a prop has asked for, from its start until it is on screen. */
  let obeying: { work: Promise<void> | null; isSeek: boolean; resumes: boolean } | null = null;
  let hasReported = false;
  let isResetting = false;
  let edits = 0;
  let snapBack: ReturnType<typeof setTimeout> | undefined;
  /** Until the stage has been measured, the room is this guess. */
  let guessedStageSize: object | null = viewport.stageSize;

  function tellOfTime(playing: boolean, generation: bigint): void {
    const before = known;
    known = { ...known, playing, generation };
    if (playing !== before.playing && playing !== props.playing) props.onPlayingChange?.(playing);
    const hasMoved = generation !== (before.generation ?? generation);
    if (hasMoved) generations.tell(generation, props.onGenerationChange);
    const isControlled = props.playing !== undefined || props.generation !== undefined;
    if (isControlled && (playing !== before.playing || (hasMoved && !playing))) recheck();
  }

  function report(): void {
    if (!frames.picture) return;
    const { generation, population } = live.getState();
    const { playing, info } = ui.getState();
    if (!obeying) tellOfTime(playing, generation);
    const now = { generation, population, rule: info.rule.text, playing: known.playing };
    const before = state.getState();
    if (hasReported && Object.entries(now).every(([key, value]) => before[key as keyof LifeCanvasState] === value))
      return;
    hasReported = true;
    state.setState(now, true);
    props.onChange?.(now);
  }

  async function reportCells(): Promise<void> {
    if (!props.onCellsChange || obeying?.work || isResetting || !player.isOpen()) return;
    const edit = ++edits;
    const { changes } = board;
    const text = await textOf(player, 'rle');
    if (edit !== edits) return;
    known = { ...known, text, changes };
    texts.tell(text, props.onCellsChange);
  }

  /** What a prop causes is not reported back, and a run carries on after it. */
  async function obey(work: () => Promise<void>, isSeek: boolean): Promise<void> {
    const turn = (obeying = {
      work: null as Promise<void> | null,
      isSeek,
      resumes: obeying?.resumes === true || ui.getState().playing,
    });
    turn.work = Promise.resolve().then(work).catch(messages.report);
    await turn.work;
    turn.work = null;
    act();
    if (obeying !== turn) return;
    if (turn.resumes && props.playing !== false) playback.start();
    await frames.caughtUp();
    if (obeying !== turn) return;
    obeying = null;
    reached = live.getState().generation;
    // The host is told of a generation only if it is not the one that it asked for.
    known = { ...known, generation: asked ?? known.generation };
    report();
    act();
  }

  async function reopen(text: string): Promise<void> {
    await loader.begin(await loader.parse(text));
    asked = undefined;
  }

  function act(): void {
    if (!player.isOpen()) return;
    const wanted = generationIn(props);
    const { playing, task } = ui.getState();
    const { generation } = live.getState();
    // A jump that is long enough to show its progress gives way to a newer wish.
    if (obeying?.work)
      return obeying.isSeek && (wanted !== asked || props.cells !== cells) ? task?.cancel() : undefined;

    const text = cells !== (cells = props.cells) ? cells : undefined;
    if (text !== undefined && !texts.isEcho(text) && !(text === known.text && known.changes === board.changes))
      return (texts.forget(), void obey(() => reopen(patternFor(text)), false));

    const isNew = asked !== (asked = wanted) && wanted !== undefined && !generations.isEcho(wanted);
    const hasStrayed = !obeying && !playing && wanted !== generation && generation !== reached;
    clearTimeout(snapBack);
    if (wanted !== undefined && (isNew || (hasStrayed && !generations.areAwaited())))
      return (generations.forget(), void obey(() => playback.driveTo(wanted), true));
    if (wanted !== undefined && hasStrayed) snapBack = setTimeout(act, ROUND_TRIP_MS);

    if (!obeying && props.playing !== undefined && props.playing !== playing)
      (props.playing ? playback.start : playback.pause)();
  }

  async function whenObeyed(): Promise<void> {
    while (obeying?.work) await obeying.work.then(() => {});
  }

  async function reset(): Promise<void> {
    const text = props.cells === undefined ? player.initialOptions.pattern : patternFor(props.cells);
    playback.pauseIfPlaying();
    isResetting = true;
    const opening = async () => (text ? loader.begin(await loader.parse(text)) : player.startFresh());
    await opening().finally(() => (isResetting = false));
    await reportCells();
  }

  /** A figure that was mounted out of sight was framed for a room that it does not have. */
  function frameOnFirstMeasure(): void {
    if (!guessedStageSize || viewport.stageSize === guessedStageSize) return;
    guessedStageSize = null;
    if (player.isOpen() && !props.storageKey && ui.getState().cameraControl === 'none' && !board.untouched)
      messages.attempt(showWholeBoard(player));
  }

  return {
    state,
    handle: handleOf(player, { reset, whenObeyed }),

    /** After every render. */
    follow(next: LifeCanvasProps): void {
      const hostOverrides = hostOverridesFrom((props = next));
      const fault = faultInMarks(next);
      if (JSON.stringify(hostOverrides) !== JSON.stringify(ui.getState().hostOverrides)) ui.patch({ hostOverrides });
      const isNewFault = fault !== known.fault;
      known = { ...known, fault };
      if (fault && isNewFault) props.onError?.(new TypeError(fault));
      if (player.isOpen()) act();
      else player.perform(act);
    },

    /** Calls the host's callbacks, as they are at the time, until the returned function is called. */
    listen(): () => void {
      // From further off, a picture does not say what state a cell has.
      const isClear = () => frames.picture?.view.shrink === 0;
      screenHooks.clicked = (cell) => (isClear() ? props.onCellClick?.(cell) : undefined);
      frameOnFirstMeasure();
      const subscriptions = [
        live.subscribe(({ focus }, before) => {
          if (focus !== before.focus)
            props.onCellHover?.(focus && isClear() ? { ...focus, state: frames.stateAt(focus) } : null);
          report();
        }),
        ui.subscribe((now, before) => {
          for (const kind of ['notice', 'warning'] as const)
            if (now[kind] && now[kind] !== before[kind]) props.onError?.(new Error(now[kind].text));
          if (now.task && !before.task && obeying) act();
          report();
        }),
        board.on('committed', (made) => made?.length && messages.attempt(reportCells())),
        board.on('replaced', () => messages.attempt(reportCells())),
        viewport.on('moved', frameOnFirstMeasure),
      ];
      return () => subscriptions.forEach((unsubscribe) => unsubscribe());
    },
  };
}

export type Control = ReturnType<typeof createControl>;
