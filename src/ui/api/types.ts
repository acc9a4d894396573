import type { CSSProperties } from 'react';
import type { Editor } from '../editor/editor.ts';

export interface LifeCanvasState {
  generation: bigint;
  population: bigint;
  rule: string;
  playing: boolean;
}

/** The first six are read once, when the component mounts. To apply new ones, give it a new `key`. */
export interface LifeCanvasProps {
  /** In any format that can be opened. A board in storage takes its place. */
  pattern?: string;
  /** Takes the place of the pattern's own. */
  rule?: string;
  /** By default, the pattern's own grid or the infinite plane; with no pattern, `fit`. */
  board?: 'fit' | 'classic' | 'infinite';
  /** Generations a second, from 1 to 60. */
  speed?: number | 'max';
  autoplay?: boolean;
  /** The prefix under which settings and boards are stored. Without one, nothing is. */
  storageKey?: string;
  controls?: 'full' | 'compact' | 'none';
  /** At most once a frame, when any part of the state has changed. */
  onChange?: (state: LifeCanvasState) => void;
  onPlayingChange?: (playing: boolean) => void;
  /** With each notice that the user is shown, such as a pattern that could not be read. */
  onError?: (error: Error) => void;
  /** For a Content-Security-Policy that forbids `blob:` workers: return a worker that runs `lifecanvas/worker`. */
  createWorker?: () => Worker;
  className?: string;
  style?: CSSProperties;
}

export interface LifeCanvasHandle {
  play(): void;
  pause(): void;
  /** Pauses, and advances one generation or as many as given. */
  step(generations?: number | bigint): Promise<void>;
  /** Opens a pattern as the board. Rejects with a `PatternError`, leaving the board as it was. */
  load(pattern: string | Uint8Array): Promise<void>;
  /** The board as text; RLE by default. */
  export(format?: 'rle' | 'mc' | 'cells' | 'life106'): Promise<string>;
}

export function handleOf(editor: Editor): LifeCanvasHandle {
  const { playback, files, exports, messages } = editor;
  let earlier: Promise<unknown> = Promise.resolve();
  // Calls start in the order made, and a load ends before the next starts. A step does not, so that it can be paused.
  const inTurn = <T>(work: () => T | Promise<T>, holdsUpTheRest = false): Promise<T> => {
    const turn = earlier.then(() => editor.whenOpen(() => {}));
    const result = turn.then(work);
    earlier = (holdsUpTheRest ? result : turn).catch(() => {});
    return result;
  };
  // A program's own steps add up, however long each is.
  let stepsUnderWay = 0;
  const step = (generations: bigint) =>
    playback.stepBy(generations, stepsUnderWay++ > 0).finally(() => stepsUnderWay--);
  return {
    play: () => messages.attempt(inTurn(playback.play)),
    pause: () => messages.attempt(inTurn(playback.pause)),
    step: (generations = 1) => inTurn(() => step(BigInt(generations))),
    load: (pattern) => inTurn(async () => files.openPattern(await files.parse(pattern)), true),
    export: (format = 'rle') => inTurn(() => exports.textOf(format)),
  };
}

/** Calls the host's callbacks, as they are at the time, until the returned function is called. */
export function reportChanges(
  editor: Editor,
  callbacks: () => Pick<LifeCanvasProps, 'onChange' | 'onPlayingChange' | 'onError'>,
): () => void {
  let last: LifeCanvasState | null = null;
  let shown = editor.ui.getState();
  const check = () => {
    const { generation, population } = editor.live.getState();
    const [earlier, { playing, info }] = [shown, (shown = editor.ui.getState())];
    for (const kind of ['notice', 'warning'] as const)
      if (shown[kind] && shown[kind] !== earlier[kind]) callbacks().onError?.(new Error(shown[kind].text));
    if (!editor.frames.picture) return;
    const before = last;
    const state = (last = { generation, population, rule: info.rule.text, playing });
    if (playing !== (before?.playing ?? false)) callbacks().onPlayingChange?.(playing);
    if (Object.entries(state).some(([key, value]) => before?.[key as keyof LifeCanvasState] !== value))
      callbacks().onChange?.(state);
  };
  const subscriptions = [editor.live.subscribe(check), editor.ui.subscribe(check)];
  return () => subscriptions.forEach((unsubscribe) => unsubscribe());
}
