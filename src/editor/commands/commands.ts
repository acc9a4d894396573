import type { Turn } from '../../life/geometry/geometry.ts';
import type { Editor } from '../editor.ts';
import { saveGif, savePng, savePopulationCsv } from '../exchange/exports.ts';
import { copySelection, pasteFromClipboard } from '../exchange/files.ts';
import { PICKER, stampOf } from '../library/catalogue.ts';
import { share } from '../sharing.ts';
import { hasCamera, MAX_STEP_POWER, type Dialog, type Tool, type UiState } from '../state.ts';
import { identify } from '../tools/identify.ts';
import {
  cropToSelection,
  deleteSelection,
  fillSelection,
  nudge,
  select,
  selectAll,
  turnSelection,
} from '../tools/selection.ts';
import { arm, stampAtCentre, turnStamp } from '../tools/stamping.ts';
import { clear, fitPattern, pause, play, randomize, redo, rewindRun, stepBy, undo } from '../transport.ts';

export const GROUPS = ['Run', 'Draw', 'Stamp and select', 'View', 'Files'] as const;

/** One thing that a user can do. Buttons, shortcuts and the help panel all read it from here. */
export interface Command {
  readonly label: string;
  /** As `KeyboardEvent.key`, in lower case if a letter, after any of "Mod+" (Ctrl or Cmd) and "Shift+". */
  readonly keys?: readonly string[];
  /** Where the help panel lists it, and how it words the keys and the effect if the defaults will not do. */
  readonly help?: readonly [group: (typeof GROUPS)[number], keys?: string, effect?: string];
  /** Whether holding the key down repeats it. */
  readonly repeats?: boolean;
  readonly when?: (state: UiState) => boolean;
  readonly run: (editor: Editor, key: string) => void | Promise<void>;
}

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PLAIN_ARROWS = Object.keys(ARROWS);
const SHIFT_ARROWS = PLAIN_ARROWS.map((key) => `Shift+${key}`);
const PAN_PX = 64;

const shifted = (key: string) => key.startsWith('Shift+');
function arrow(key: string, distance = 1): [number, number] {
  const [dx, dy] = ARROWS[key.replace('Shift+', '')];
  return [dx * distance, dy * distance];
}

const selected = ({ selection }: UiState) => selection !== null;
const armed = ({ stamp }: UiState) => stamp !== null;
const holding = (state: UiState) => armed(state) || selected(state);
const byKeyboard = ({ keyboardMode }: UiState) => keyboardMode;

const turnHeld = (how: Turn) => (editor: Editor) =>
  (armed(editor.ui.getState()) ? turnStamp : turnSelection)(editor, how);
const showDialog = (dialog: Dialog) => (editor: Editor) => editor.patch({ dialog });
const pickTool = (tool: Tool) => (editor: Editor) =>
  editor.patch({ tool, stamp: null, ...(tool === 'draw' && { selection: null }) });

function changeStep(editor: Editor, by: number): void {
  const stepPower = Math.max(0, Math.min(MAX_STEP_POWER, editor.ui.getState().stepPower + by));
  editor.patch({ stepPower });
  editor.toast(`Step size: ${(2 ** stepPower).toLocaleString('en-US')}`);
}

/** Backs out of one thing at a time, the most fleeting first. */
function escape(editor: Editor): void {
  const { task, stamp, selection, keyboardMode, census, notice } = editor.ui.getState();
  if (editor.pressing) editor.pressing.cancel();
  else if (task) task.cancel();
  else if (stamp) editor.patch({ stamp: null });
  else if (keyboardMode) editor.keyboard.leave();
  else if (selection) select(editor, null);
  else if (census) editor.patch({ census: null });
  else if (notice) editor.patch({ notice: null });
}

// When commands share a key, the first whose `when` holds is the one that runs.
export const COMMANDS = {
  cursorMove: {
    label: 'Move the cursor',
    keys: [...PLAIN_ARROWS, ...SHIFT_ARROWS],
    repeats: true,
    when: byKeyboard,
    run: (editor, key) => editor.keyboard.move(...arrow(key), shifted(key)),
  },
  cursorPress: {
    label: 'Toggle the cell',
    keys: ['Enter', 'Shift+Enter'],
    when: byKeyboard,
    run: (editor, key) => editor.keyboard.press(shifted(key)),
  },
  nudge: {
    label: 'Nudge the selection',
    keys: [...PLAIN_ARROWS, ...SHIFT_ARROWS],
    help: ['Stamp and select', 'Arrows', 'Nudge the selection (with Shift, by 8)'],
    repeats: true,
    when: selected,
    run: (editor, key) => nudge(editor, ...arrow(key, shifted(key) ? 8 : 1)),
  },
  panByKey: {
    label: 'Pan',
    keys: SHIFT_ARROWS,
    help: ['View', 'Shift+Arrows'],
    repeats: true,
    when: hasCamera,
    run: (editor, key) => editor.viewport.panBy(...arrow(key, -PAN_PX)),
  },

  playPause: {
    label: 'Play or pause',
    keys: [' '],
    help: ['Run'],
    run: (editor) => (editor.ui.getState().playing ? pause : play)(editor),
  },
  step: {
    label: 'Step',
    keys: ['s', '.', 'ArrowRight'],
    help: ['Run'],
    repeats: true,
    run: (editor) => stepBy(editor, 1n),
  },
  stepBack: {
    label: 'Step back',
    keys: ['b', 'ArrowLeft'],
    help: ['Run'],
    repeats: true,
    run: (editor) => stepBy(editor, -1n),
  },
  rewind: { label: 'Back to the start of the run', keys: ['Shift+b', 'Home'], help: ['Run'], run: rewindRun },
  goTo: {
    label: 'Go to a generation',
    keys: ['j'],
    help: ['Run'],
    run: (editor) => editor.surface.askForGeneration?.(),
  },
  stepSize: {
    label: 'Halve or double the step size',
    keys: ['[', ']'],
    help: ['Run'],
    repeats: true,
    run: (editor, key) => changeStep(editor, key === ']' ? 1 : -1),
  },
  rotate: {
    label: 'Rotate',
    keys: ['r'],
    help: ['Stamp and select', 'R', 'Rotate the stamp or selection'],
    when: holding,
    run: turnHeld('rotate'),
  },
  randomize: {
    label: 'Randomize',
    keys: ['r'],
    help: ['Draw', 'R', 'Randomize (rotates instead while a pattern is armed)'],
    run: randomize,
  },
  clear: { label: 'Clear', keys: ['c'], help: ['Draw'], run: clear },
  undo: { label: 'Undo', keys: ['Mod+z'], help: ['Draw'], repeats: true, run: (editor) => undo(editor) },
  redo: { label: 'Redo', keys: ['Mod+Shift+z', 'Mod+y'], help: ['Draw', 'Mod+Shift+Z'], repeats: true, run: redo },
  drawTool: { label: 'Draw', keys: ['d'], help: ['Draw', 'D', 'Draw tool'], run: pickTool('draw') },
  keyboardMode: {
    label: 'Draw with the keyboard',
    keys: ['k'],
    help: ['Draw', 'K', 'Draw with the keyboard: arrows move, Enter toggles, Shift+arrows draw'],
    run: (editor) => (editor.ui.getState().keyboardMode ? editor.keyboard.leave() : editor.keyboard.enter()),
  },

  pick: {
    label: 'Arm one of the first nine patterns',
    keys: '123456789'.split(''),
    help: ['Stamp and select', '1–9'],
    run(editor, key) {
      arm(editor, stampOf(PICKER[Number(key) - 1]));
      // So that Enter stamps, and does not press whichever button was used last.
      editor.surface.focusCanvas?.();
    },
  },
  library: { label: 'Library', keys: ['l'], help: ['Stamp and select'], run: showDialog({ kind: 'library' }) },
  stampAtCentre: {
    label: 'Stamp at center',
    keys: ['Enter', 'Shift+Enter'],
    help: ['Stamp and select', 'Enter'],
    when: armed,
    run: (editor, key) => stampAtCentre(editor, shifted(key)),
  },
  flipX: {
    label: 'Flip left to right',
    keys: ['x'],
    help: ['Stamp and select'],
    when: holding,
    run: turnHeld('flipX'),
  },
  flipY: {
    label: 'Flip top to bottom',
    keys: ['y'],
    help: ['Stamp and select'],
    when: holding,
    run: turnHeld('flipY'),
  },
  selectTool: { label: 'Select', keys: ['v'], help: ['Stamp and select', 'V', 'Select tool'], run: pickTool('select') },
  selectAll: { label: 'Select all', keys: ['Mod+a'], help: ['Stamp and select'], run: selectAll },
  copy: {
    label: 'Copy',
    keys: ['Mod+c'],
    help: ['Stamp and select', 'Mod+C', 'Copy the selection as RLE'],
    when: selected,
    run: (editor) => copySelection(editor, false),
  },
  cut: {
    label: 'Cut',
    keys: ['Mod+x'],
    help: ['Stamp and select'],
    when: selected,
    run: (editor) => copySelection(editor, true),
  },
  // Its key arrives as a paste event, which carries the text.
  paste: { label: 'Paste', help: ['Files', 'Mod+V', 'Paste a pattern'], run: pasteFromClipboard },
  delete: {
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    help: ['Stamp and select', 'Delete', 'Empty the selection'],
    when: selected,
    run: deleteSelection,
  },
  crop: { label: 'Crop', when: selected, run: cropToSelection },
  fill: { label: 'Random fill', when: selected, run: fillSelection },
  keepStamp: { label: 'Keep as a stamp', when: selected, run: showDialog({ kind: 'name-stamp' }) },
  deselect: { label: 'Deselect', when: selected, run: (editor) => select(editor, null) },
  disarm: { label: 'Put the stamp away', when: armed, run: (editor) => editor.patch({ stamp: null }) },
  escape: { label: 'Cancel', keys: ['Escape'], help: ['Stamp and select'], run: escape },

  zoomIn: {
    label: 'Zoom in',
    keys: ['+', '='],
    help: ['View', '+'],
    repeats: true,
    run: (editor) => editor.boards.zoom(1),
  },
  zoomOut: {
    label: 'Zoom out',
    keys: ['-', '_'],
    help: ['View', '−'],
    repeats: true,
    run: (editor) => editor.boards.zoom(-1),
  },
  panTool: {
    label: 'Hand tool',
    keys: ['h'],
    help: ['View', 'H', 'Hand tool (Infinite and Custom boards)'],
    when: hasCamera,
    run: pickTool('pan'),
  },
  fit: { label: 'Fit in view', keys: ['f'], help: ['View'], when: hasCamera, run: (editor) => fitPattern(editor) },
  follow: {
    label: 'Follow',
    keys: ['Shift+f'],
    help: ['View', 'Shift+F', 'Follow the pattern'],
    when: hasCamera,
    run(editor) {
      editor.patch({ follow: !editor.ui.getState().follow });
      editor.frames.redraw();
    },
  },
  grid: {
    label: 'Grid',
    keys: ['g'],
    help: ['View', 'G', 'Gridlines'],
    run: (editor) => editor.settings.setState(({ grid }) => ({ grid: !grid })),
  },
  wrap: {
    label: 'Wrap',
    keys: ['w'],
    help: ['View', 'W', 'Wrap the edges'],
    run: (editor) => editor.boards.toggleWrap(),
  },
  why: {
    label: 'Why',
    keys: ['e'],
    help: ['View', 'E', 'Explain why cells live and die'],
    run: (editor) => editor.patch({ why: !editor.ui.getState().why }),
  },
  identify: { label: 'Identify', keys: ['i'], help: ['View', 'I', 'Identify the objects'], run: identify },
  help: {
    label: 'Help and shortcuts',
    keys: ['?'],
    help: ['View'],
    run: (editor) => editor.patch({ dialog: editor.ui.getState().dialog ? null : { kind: 'help' } }),
  },

  open: { label: 'Open a file', keys: ['Mod+o'], help: ['Files'], run: (editor) => editor.surface.chooseFile?.() },
  pasteBox: { label: 'Paste a pattern', run: showDialog({ kind: 'paste', text: '' }) },
  save: { label: 'Save or copy', keys: ['Mod+s'], help: ['Files'], run: showDialog({ kind: 'save' }) },
  boards: { label: 'Boards', run: showDialog({ kind: 'boards' }) },
  share: { label: 'Share a link', run: share },
  png: { label: 'Picture (PNG)', run: savePng },
  gif: { label: 'Animation (GIF)', run: saveGif },
  csv: { label: 'Population (CSV)', run: savePopulationCsv },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

export function commandForKey(state: UiState, key: string): Command | undefined {
  return Object.values<Command>(COMMANDS).find(
    (command) => command.keys?.includes(key) && (command.when?.(state) ?? true),
  );
}

/** A command given before the first board is in place waits for it. */
export function runCommand(editor: Editor, command: Command, key = ''): void {
  editor.attempt(editor.whenOpen(() => command.run(editor, key)));
}
