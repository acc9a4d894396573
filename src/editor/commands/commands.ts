import { clamp } from '../../life/bits.ts';
import type { Turn } from '../../life/geometry/geometry.ts';
import type { Editor } from '../editor.ts';
import { PICKER, stampOf } from '../library/catalogue.ts';
import { GRIDLESS_PX, showsGrid } from '../settings.ts';
import { canPan, hasFreeCamera, MAX_STEP_POWER, type Dialog, type Tool, type UiState } from '../state.ts';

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
  /** The least `controls` under which its keys work. By default they need all of them. */
  readonly offered?: 'compact' | 'none';
  readonly when?: (state: UiState) => boolean;
  readonly run: (editor: Editor, key: string) => unknown;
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

const showDialog = (dialog: Dialog) => (editor: Editor) => editor.ui.patch({ dialog });
const pickTool = (tool: Tool) => (editor: Editor) =>
  editor.ui.patch({ tool, stamp: null, ...(tool === 'draw' && { selection: null }) });
const turnHeld = (how: Turn) => (editor: Editor) => {
  editor.messages.say(how === 'rotate' ? 'Rotated' : 'Flipped');
  (armed(editor.ui.getState()) ? editor.stamping : editor.selection).turn(how);
};

function changeStep({ ui, messages }: Editor, key: string): void {
  const stepPower = clamp(ui.getState().stepPower + (key === ']' ? 1 : -1), 0, MAX_STEP_POWER);
  ui.patch({ stepPower });
  messages.toast(`Step size: ${(2 ** stepPower).toLocaleString('en-US')}`);
}

function toggleGrid({ settings, viewport }: Editor): void {
  const shown = !showsGrid(settings.getState(), viewport.camera.scale);
  settings.setState(
    viewport.camera.scale > GRIDLESS_PX ? { grid: shown } : { fineGrid: shown, ...(shown && { grid: true }) },
  );
}

function toggleCursor({ ui, cursor, surface }: Editor): void {
  if (ui.getState().keyboardMode) return cursor.leave();
  cursor.enter();
  surface.focusCanvas();
}

async function fitInView({ board, viewport, messages, surface }: Editor): Promise<void> {
  const bounds = await board.ask('bounds');
  surface.revealCanvas();
  viewport.fit(bounds);
  const { x = 0, y = 0, width = 0, height = 0 } = bounds ?? {};
  if (Math.max(Math.abs(x), Math.abs(y)) > Math.max(2 ** 50, 1000 * Math.max(width, height)))
    messages.notify(
      'The pattern is more than 2^50 cells from where it began, which is too far to zoom in on. It still runs and saves exactly.',
    );
}

/** Backs out of one thing at a time, the most fleeting first. */
function escape({ ui, pointers, cursor }: Editor): void {
  const { task, stamp, selection, keyboardMode, census } = ui.getState();
  if (pointers.isPressing()) pointers.cancel();
  else if (task) task.cancel();
  else if (stamp) ui.patch({ stamp: null });
  else if (keyboardMode) cursor.leave();
  else if (selection || census) ui.patch(selection ? { selection: null } : { census: null });
  else ui.patch(ui.getState().notice ? { notice: null } : { warning: null });
}

export const COMMANDS = {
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
  nudge: {
    label: 'Nudge the selection',
    keys: [...PLAIN_ARROWS, ...SHIFT_ARROWS],
    help: ['Stamp and select', 'Arrows', 'Nudge the selection (with Shift, by 8)'],
    repeats: true,
    when: selected,
    run: (editor, key) => editor.selection.nudge(...arrow(key, shifted(key) ? 8 : 1)),
  },
  panByKey: {
    label: 'Pan',
    keys: SHIFT_ARROWS,
    help: ['View', 'Shift+Arrows'],
    repeats: true,
    offered: 'none',
    when: canPan,
    run: (editor, key) => editor.viewport.panBy(...arrow(key, -PAN_PX)),
  },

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
  goTo: {
    label: 'Go to a generation',
    keys: ['j'],
    help: ['Run'],
    run: (editor) => editor.surface.askForGeneration(),
  },
  stepSize: {
    label: 'Halve or double the step size',
    keys: ['[', ']'],
    help: ['Run'],
    repeats: true,
    run: changeStep,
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
    run: ({ changes }) => changes.randomize(),
  },
  clear: { label: 'Clear', keys: ['c'], help: ['Draw'], run: ({ changes }) => changes.clear() },
  undo: { label: 'Undo', keys: ['Mod+z'], help: ['Draw'], repeats: true, run: ({ changes }) => changes.undo() },
  redo: {
    label: 'Redo',
    keys: ['Mod+Shift+z', 'Mod+y'],
    help: ['Draw', 'Mod+Shift+Z'],
    repeats: true,
    run: ({ changes }) => changes.redo(),
  },
  drawTool: { label: 'Draw', keys: ['d'], help: ['Draw', 'D', 'Draw tool'], run: pickTool('draw') },
  keyboardMode: {
    label: 'Draw with the keyboard',
    keys: ['k'],
    help: ['Draw', 'K', 'Draw with the keyboard: arrows move, Enter toggles, Shift+arrows draw'],
    run: toggleCursor,
  },

  pick: {
    label: 'Arm one of the first nine patterns',
    keys: '123456789'.split(''),
    help: ['Stamp and select', '1–9'],
    run(editor, key) {
      editor.stamping.arm(stampOf(PICKER[Number(key) - 1]));
      // So that Enter stamps, and does not press whichever button was used last.
      editor.surface.focusCanvas();
    },
  },
  library: { label: 'Library', keys: ['l'], help: ['Stamp and select'], run: showDialog({ kind: 'library' }) },
  stampAtCentre: {
    label: 'Stamp at center',
    keys: ['Enter', 'Shift+Enter'],
    help: ['Stamp and select', 'Enter'],
    when: armed,
    run: (editor, key) => editor.stamping.placeAtCentre(shifted(key)),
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
  selectAll: {
    label: 'Select all',
    keys: ['Mod+a'],
    help: ['Stamp and select'],
    run: ({ selection, viewport }) => selection.selectAll(viewport.visible),
  },
  copy: {
    label: 'Copy',
    keys: ['Mod+c'],
    help: ['Stamp and select', 'Mod+C', 'Copy the selection as RLE'],
    when: selected,
    run: ({ clipboard, selection }) => clipboard.copy('rle', selection.rect()),
  },
  cut: {
    label: 'Cut',
    keys: ['Mod+x'],
    help: ['Stamp and select'],
    when: selected,
    run: ({ clipboard }) => clipboard.cut(),
  },
  // Its key arrives as a paste event, which carries the text.
  paste: { label: 'Paste', help: ['Files', 'Mod+V', 'Paste a pattern'], run: ({ clipboard }) => clipboard.paste() },
  delete: {
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    help: ['Stamp and select', 'Delete', 'Empty the selection'],
    when: selected,
    run: ({ selection }) => selection.erase(),
  },
  crop: { label: 'Crop', when: selected, run: ({ selection }) => selection.crop() },
  fill: {
    label: 'Random fill',
    when: selected,
    run: ({ selection, settings }) => selection.fill(settings.getState().density / 100),
  },
  keepStamp: { label: 'Keep as a stamp', when: selected, run: showDialog({ kind: 'name-stamp' }) },
  deselect: { label: 'Deselect', when: selected, run: ({ selection }) => selection.set(null) },
  disarm: { label: 'Put the stamp away', when: armed, run: (editor) => editor.ui.patch({ stamp: null }) },
  escape: { label: 'Cancel', keys: ['Escape'], help: ['Stamp and select'], offered: 'none', run: escape },

  zoomIn: {
    label: 'Zoom in',
    keys: ['+', '='],
    help: ['View', '+'],
    repeats: true,
    run: (editor) => editor.sizing.zoom(1),
  },
  zoomOut: {
    label: 'Zoom out',
    keys: ['-', '_'],
    help: ['View', '−'],
    repeats: true,
    run: (editor) => editor.sizing.zoom(-1),
  },
  panTool: {
    label: 'Hand tool',
    keys: ['h'],
    help: ['View'],
    when: canPan,
    run: pickTool('pan'),
  },
  fit: { label: 'Fit in view', keys: ['f'], help: ['View'], when: canPan, run: fitInView },
  follow: {
    label: 'Follow',
    keys: ['Shift+f'],
    help: ['View', 'Shift+F', 'Follow the pattern'],
    when: hasFreeCamera,
    run(editor) {
      editor.ui.patch({ follow: !editor.ui.getState().follow });
      editor.frames.redraw();
    },
  },
  grid: {
    label: 'Grid',
    keys: ['g'],
    help: ['View', 'G', 'Gridlines'],
    run: toggleGrid,
  },
  wrap: {
    label: 'Wrap',
    keys: ['w'],
    help: ['View', 'W', 'Wrap the edges'],
    run: (editor) => editor.changes.toggleWrap(),
  },
  why: {
    label: 'Why',
    keys: ['e'],
    help: ['View', 'E', 'Explain why cells live and die'],
    run: (editor) => editor.ui.patch({ why: !editor.ui.getState().why }),
  },
  identify: {
    label: 'Identify',
    keys: ['i'],
    help: ['View', 'I', 'Identify the objects'],
    run: ({ identify }) => identify.run(),
  },
  help: {
    label: 'Help and shortcuts',
    keys: ['?'],
    help: ['View'],
    run: (editor) => editor.ui.patch({ dialog: editor.ui.getState().dialog ? null : { kind: 'help' } }),
  },

  open: { label: 'Open a file', keys: ['Mod+o'], help: ['Files'], run: (editor) => editor.surface.chooseFile() },
  pasteBox: { label: 'Paste a pattern', run: showDialog({ kind: 'paste', text: '' }) },
  save: { label: 'Save or copy', keys: ['Mod+s'], help: ['Files'], run: showDialog({ kind: 'save' }) },
  boards: { label: 'Boards', run: showDialog({ kind: 'boards' }) },
  backUp: { label: 'Back up everything', run: ({ backups }) => backups.save() },
  share: { label: 'Share a link', run: ({ links }) => links?.share() },
  png: { label: 'Picture (PNG)', run: ({ exports }) => exports.savePng() },
  gif: { label: 'Animation (GIF)', run: ({ exports }) => exports.saveGif() },
  csv: { label: 'Population (CSV)', run: ({ exports }) => exports.savePopulationCsv() },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

/** A command given before the first board is in place waits for it. */
export const runCommand = (editor: Editor, command: Command, key = ''): void =>
  editor.perform(() => command.run(editor, key));
