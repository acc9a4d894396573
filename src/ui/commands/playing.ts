// The commands of a figure. A lesson and the studio have them too.
import { Scan, SkipBack, StepBack, StepForward } from 'lucide-react';
import { ALL_ARROWS, hasShift, labelsForArrows, moveOfArrow, SHIFT_ARROWS } from '../../editor/host/arrow-keys.ts';
import type { Player } from '../../editor/player.ts';
import { canPan, hasFreeCamera, type UiState } from '../../editor/state/ui-state.ts';
import type { CommandTable, PlayerFeature } from '../feature.ts';

const PAN_PX = 64;

const hasCursor = ({ keyboardMode }: UiState) => keyboardMode;
const isViewOnly = ({ hostOverrides }: UiState) => hostOverrides.restriction === 'view';

/** Help's wording for a command that a Fit or Classic board allows only after zooming in. */
export const onceZoomedIn = (state: UiState, effect: string): string =>
  hasFreeCamera(state) ? effect : `${effect}, once zoomed in`;

export const showWholeBoard = async ({ board, viewport }: Player): Promise<void> =>
  viewport.fitFirstView(await board.ask('bounds'));

export const zoomByKey = ({ viewport }: Player, key: string): void =>
  viewport.zoomBy('+='.includes(key) ? Math.SQRT2 : Math.SQRT1_2);

export const ZOOM_KEYS = ['+', '=', '-', '_'];

export const PLAYING: CommandTable<Player> = {
  // Where the canvas is only for viewing, these two commands take the keys that would otherwise resize a board.
  lookCloser: {
    label: 'Zoom',
    keys: ZOOM_KEYS,
    labelsByKey: {},
    repeats: true,
    leastControls: 'none',
    when: isViewOnly,
    run: zoomByKey,
  },
  lookAtAll: {
    label: 'Whole board',
    keys: ['f'],
    labelsByKey: {},
    leastControls: 'none',
    when: isViewOnly,
    run: showWholeBoard,
  },
  wholeBoard: { label: 'Whole board', icon: Scan, labelsByKey: {}, run: showWholeBoard },
  cursorMove: {
    label: 'Move the cursor',
    keys: ALL_ARROWS,
    labelsByKey: labelsForArrows('Move the keyboard cursor'),
    repeats: true,
    leastControls: 'none',
    // While objects are lifted, the arrows move those.
    when: (state) => hasCursor(state) && !state.stamp?.lifted,
    run: ({ cursor }, key) => cursor.move(...moveOfArrow(key), hasShift(key)),
  },
  cursorPress: {
    label: 'Toggle the cell',
    keys: ['Enter', 'Shift+Enter'],
    leastControls: 'none',
    when: hasCursor,
    run: ({ cursor }, key) => cursor.press(hasShift(key)),
  },
  playPause: {
    label: 'Play or pause',
    keys: [' '],
    keywords: 'stop start run',
    help: { group: 'Run', essential: 1 },
    leastControls: 'compact',
    isOn: ({ playing }) => playing,
    run: ({ ui, playback }) => (ui.getState().playing ? playback.pause() : playback.play()),
  },
  step: {
    label: 'Step',
    icon: StepForward,
    keys: ['s', '.', 'ArrowRight'],
    help: { group: 'Run', essential: 2 },
    repeats: true,
    yieldsKeys: true,
    leastControls: 'compact',
    run: ({ playback }) => playback.stepBy(1n),
  },
  stepBack: {
    label: 'Step back',
    icon: StepBack,
    keys: ['b', 'ArrowLeft'],
    keywords: 'rewind reverse backwards earlier',
    help: { group: 'Run' },
    repeats: true,
    yieldsKeys: true,
    leastControls: 'compact',
    run: ({ playback }) => playback.stepBack(),
  },
  rewind: {
    label: 'Back to the start of the run',
    icon: SkipBack,
    keys: ['Shift+b', 'Home'],
    keywords: 'restart reset rewind',
    help: { group: 'Run' },
    leastControls: 'compact',
    run: ({ playback }) => playback.rewind(),
  },
  panByKey: {
    label: 'Pan',
    keys: SHIFT_ARROWS,
    labelsByKey: labelsForArrows('Pan', SHIFT_ARROWS),
    help: { group: 'View', keys: 'Shift+Arrows', effectOn: onceZoomedIn },
    repeats: true,
    yieldsKeys: true,
    leastControls: 'none',
    when: canPan,
    run: ({ viewport }, key) => viewport.panBy(...moveOfArrow(key, -PAN_PX)),
  },
  ownView: {
    label: "Author's view",
    icon: Scan,
    when: ({ cameraControl }) => cameraControl === 'overruled',
    run({ frames, screenHooks }) {
      // The click removes the button, which would take the focus with it.
      screenHooks.focusCanvas();
      return frames.cameraScript?.resume();
    },
  },
};

/** The shell of a figure or a lesson, as the first entry of its list of features. */
export const figureShell: PlayerFeature = {
  id: 'shell',
  commands: {
    ...PLAYING,
    escape: {
      label: 'Cancel',
      keys: ['Escape'],
      leastControls: 'none',
      run({ ui, pointers, cursor }) {
        pointers.cancel();
        ui.getState().task?.cancel();
        if (ui.getState().keyboardMode) cursor.leave();
      },
    },
  },
};
