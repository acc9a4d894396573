// Keeps an instance in step with its props, and its host told of what it does by itself.
import { createStore } from 'zustand';
import { textOf } from '../../editor/exchange/writing.ts';
import type { Player } from '../../editor/player.ts';
import { generationIn, givenBy, patternFor } from './given.ts';
import { handleOf } from './handle.ts';
import type { LifeCanvasProps, LifeCanvasState } from './types.ts';

const MOST_UNANSWERED = 64;

/** Values that the host has been told of. One that comes back as a prop, however late, asks for nothing. */
function createEchoes<T>() {
  const told: T[] = [];
  return {
    tell(value: T, callback?: (value: T) => void): void {
      if (told.push(value) > MOST_UNANSWERED) told.shift();
      callback?.(value);
    },
    isEcho: (value: T) => told.splice(0, told.indexOf(value) + 1).length > 0,
    forget: () => void told.splice(0),
  };
}

/** `recheck` has `follow` called again, after the host has rendered whatever it was just told. */
export function createControl(player: Player, first: LifeCanvasProps, recheck: () => void) {
  const { board, frames, loader, playback, ui, live, messages, surface } = player;
  const state = createStore<LifeCanvasState>(() => ({
    generation: 0n,
    population: 0n,
    rule: board.info.rule.text,
    playing: false,
  }));
  const [generations, texts] = [createEchoes<bigint>(), createEchoes<string>()];
  let props = first;
  /** The props last acted on. A stored board may have opened in place of the first `cells`. */
  let [cells, asked] = [first.storageKey ? undefined : first.cells, undefined as bigint | undefined];
  /** What the host last knew. */
  let [knownPlaying, knownGeneration] = [false, undefined as bigint | undefined];
  let [isObeying, hasReported, edits] = [false, false, 0];

  function report(): void {
    if (!frames.picture) return;
    const [{ generation, population }, { playing, info }] = [live.getState(), ui.getState()];
    const [now, before] = [{ generation, population, rule: info.rule.text, playing }, state.getState()];
    if (!isObeying && knownPlaying !== (knownPlaying = playing) && playing !== props.playing) {
      props.onPlayingChange?.(playing);
      if (props.playing !== undefined) recheck();
    }
    if (!isObeying && (knownGeneration ?? generation) !== (knownGeneration = generation)) {
      generations.tell(generation, props.onGenerationChange);
      if (props.generation !== undefined && !playing) recheck();
    }
    if (props.generation !== undefined && before.playing && !playing) recheck();
    if (isObeying) now.playing = knownPlaying;
    if (hasReported && Object.entries(now).every(([key, value]) => before[key as keyof LifeCanvasState] === value))
      return;
    hasReported = true;
    state.setState(now, true);
    props.onChange?.(now);
  }

  /** What a prop causes is not reported back, and a run carries on after it. */
  async function obey(work: () => Promise<void>): Promise<void> {
    const wasPlaying = ui.getState().playing;
    isObeying = true;
    await work().catch(messages.report);
    if (wasPlaying && props.playing !== false) playback.start();
    await frames.caughtUp();
    isObeying = false;
    // The host is told of a generation only if it is not the one that it asked for.
    knownGeneration = asked ?? (props.generation === undefined ? knownGeneration : live.getState().generation);
    reached = live.getState().generation;
    report();
    act();
  }
  /** Where the last prop took the board. Asking again for what cannot be had would never end. */
  let reached: bigint | undefined;

  async function reopen(text: string): Promise<void> {
    await loader.begin(await loader.parse(text));
    asked = undefined;
  }

  function act(): void {
    if (isObeying || !player.isOpen()) return;
    const [wanted, { playing }, { generation }] = [generationIn(props), ui.getState(), live.getState()];
    const text = cells !== (cells = props.cells) ? cells : undefined;
    if (text !== undefined && !texts.isEcho(text)) return (texts.forget(), void obey(() => reopen(patternFor(text))));
    const isNew = asked !== (asked = wanted) && wanted !== undefined && !generations.isEcho(wanted);
    const hasStrayed = !playing && wanted !== generation && generation !== reached;
    if (wanted !== undefined && (isNew || hasStrayed))
      return (generations.forget(), void obey(() => playback.driveTo(wanted)));
    if (props.playing !== undefined && props.playing !== playing) (props.playing ? playback.start : playback.pause)();
  }

  async function reportCells(): Promise<void> {
    if (!props.onCellsChange || isObeying || !player.isOpen()) return;
    const edit = ++edits;
    const text = await textOf(player, 'rle');
    if (edit === edits) texts.tell(text, props.onCellsChange);
  }

  async function reset(): Promise<void> {
    const text = props.cells === undefined ? player.opening.pattern : patternFor(props.cells);
    playback.pauseIfPlaying();
    await (text ? loader.begin(await loader.parse(text)) : player.startFresh());
  }

  return {
    state,
    handle: handleOf(player, reset),

    /** After every render. */
    follow(next: LifeCanvasProps): void {
      const given = givenBy((props = next));
      if (JSON.stringify(given) !== JSON.stringify(ui.getState().given)) ui.patch({ given });
      if (player.isOpen()) act();
      else player.perform(act);
    },

    /** Calls the host's callbacks, as they are at the time, until the returned function is called. */
    listen(): () => void {
      surface.clicked = (cell) => props.onCellClick?.(cell);
      const subscriptions = [
        live.subscribe(({ focus }, before) => {
          if (focus !== before.focus) props.onCellHover?.(focus && { ...focus, state: frames.stateAt(focus) });
          report();
        }),
        ui.subscribe((now, before) => {
          for (const kind of ['notice', 'warning'] as const)
            if (now[kind] && now[kind] !== before[kind]) props.onError?.(new Error(now[kind].text));
          report();
        }),
        board.on('committed', (made) => made?.length && messages.attempt(reportCells())),
        board.on('replaced', () => messages.attempt(reportCells())),
      ];
      return () => subscriptions.forEach((unsubscribe) => unsubscribe());
    },
  };
}

export type Control = ReturnType<typeof createControl>;
