// The commands of a figure. The studio has them too.
import type { Player } from '../player.ts';
import { canPan, type UiState } from '../state.ts';
import { arrow, PLAIN_ARROWS, SHIFT_ARROWS, shifted, type Command, type Commands } from './command.ts';

const PAN_PX = 64;

const byKeyboard = ({ keyboardMode }: UiState) => keyboardMode;
const onlyLooks = ({ given }: UiState) => given.only === 'view';

export function toggleCursor({ ui, cursor, surface }: Player): void {
  if (ui.getState().keyboardMode) return cursor.leave();
  cursor.enter();
  surface.focusCanvas();
}

export const CURSOR = {
  cursorMove: {
    label: 'Move the cursor',
    keys: [...PLAIN_ARROWS, ...SHIFT_ARROWS],
    repeats: true,
    offered: 'none',
    when: byKeyboard,
    run: (editor, key) => editor.cursor.move(...arrow(key), shifted(key)),
  },
  cursorPress: {
    label: 'Toggle the cell',
    keys: ['Enter', 'Shift+Enter'],
    offered: 'none',
    when: byKeyboard,
    run: (editor, key) => editor.cursor.press(shifted(key)),
  },
} satisfies Commands<Player>;

export const TRANSPORT = {
  playPause: {
    label: 'Play or pause',
    keys: [' '],
    help: ['Run'],
    offered: 'compact',
    run: ({ ui, playback }) => (ui.getState().playing ? playback.pause() : playback.play()),
  },
  step: {
    label: 'Step',
    keys: ['s', '.', 'ArrowRight'],
    help: ['Run'],
    repeats: true,
    offered: 'compact',
    run: ({ playback }) => playback.stepBy(1n),
  },
  stepBack: {
    label: 'Step back',
    keys: ['b', 'ArrowLeft'],
    help: ['Run'],
    repeats: true,
    offered: 'compact',
    run: ({ playback }) => playback.stepBy(-1n),
  },
  rewind: {
    label: 'Back to the start of the run',
    keys: ['Shift+b', 'Home'],
    help: ['Run'],
    offered: 'compact',
    run: ({ playback }) => playback.rewind(),
  },
} satisfies Commands<Player>;

export const CAMERA = {
  panByKey: {
    label: 'Pan',
    keys: SHIFT_ARROWS,
    help: ['View', 'Shift+Arrows'],
    repeats: true,
    offered: 'none',
    when: canPan,
    run: (editor, key) => editor.viewport.panBy(...arrow(key, -PAN_PX)),
  },
  ownView: {
    label: "Author's view",
    when: ({ guide }) => guide === 'overruled',
    // Its button goes with the click.
    run: ({ frames, surface }) => (surface.focusCanvas(), frames.pilot?.resume()),
  },
} satisfies Commands<Player>;

export const showAll = async ({ board, viewport }: Player): Promise<void> =>
  viewport.introduce(await board.ask('bounds'));

export const WHOLE_VIEW: Command<Player> = { label: 'Whole board', run: showAll };

/** Where the canvas is only for looking, these keys never resize a board. */
export const LOOKING = {
  lookCloser: {
    label: 'Zoom',
    keys: ['+', '=', '-', '_'],
    repeats: true,
    offered: 'none',
    when: onlyLooks,
    run: ({ viewport }, key) => viewport.zoomBy('+='.includes(key) ? Math.SQRT2 : Math.SQRT1_2),
  },
  lookAtAll: { ...WHOLE_VIEW, keys: ['f'], offered: 'none', when: onlyLooks },
} satisfies Commands<Player>;

export const playerCommands = (): Commands<Player> => ({
  ...CURSOR,
  ...TRANSPORT,
  ...CAMERA,
  escape: {
    label: 'Cancel',
    keys: ['Escape'],
    offered: 'none',
    run({ ui, pointers, cursor }) {
      pointers.cancel();
      ui.getState().task?.cancel();
      if (ui.getState().keyboardMode) cursor.leave();
    },
  },
});
