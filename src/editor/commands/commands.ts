import { clamp } from '../../life/bits.ts';
import type { Turn } from '../../life/geometry/geometry.ts';
import type { Editor } from '../editor.ts';
import { PICKER, stampOf } from '../library/catalogue.ts';
import { countOf } from '../numbers.ts';
import { GRIDLESS_PX, showsGrid } from '../settings.ts';
import { canPan, hasFreeCamera, hasStates, MAX_STEP_POWER, uncoverBoard } from '../state.ts';
import type { Dialog, Panel, Tool, UiState } from '../state.ts';
import { BRUSH_WIDTHS } from '../tools/brush.ts';
import { chooseInkByKey } from '../tools/ink.ts';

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
const togglePanel =
  (kind: Panel['kind']) =>
  ({ ui }: Editor) =>
    ui.patch({ panel: ui.getState().panel?.kind === kind ? null : { kind } });
const pickTool =
  (tool: Tool) =>
  ({ ui }: Editor) => {
    ui.patch({ tool, stamp: null, ...(tool === 'draw' && { selection: null }) });
    uncoverBoard(ui);
  };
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

function nextBrush({ ui, messages }: Editor): void {
  const brush = BRUSH_WIDTHS.find((width) => width > ui.getState().brush) ?? 1;
  ui.patch({ brush, tool: 'draw', selection: null });
  messages.say(`Brush: ${countOf(brush, 'cell')} wide`);
}

/** Backs out of one thing at a time, the most fleeting first. */
function escape({ ui, pointers, cursor }: Editor): void {
  const { task, stamp, selection, keyboardMode, panel, presenting } = ui.getState();
  if (pointers.isPressing()) pointers.cancel();
  else if (task) task.cancel();
  else if (stamp) ui.patch({ stamp: null });
  else if (keyboardMode) cursor.leave();
  else if (selection) ui.patch({ selection: null });
  else if (panel) ui.patch({ panel: null });
  else if (presenting) ui.patch({ presenting: false });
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
    run: ({ ui }) => ui.patch({ panel: { kind: 'jump' } }),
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
  brush: { label: 'Brush', keys: ['t'], help: ['Draw', 'T', 'Change the thickness of the brush'], run: nextBrush },
  nextInk: {
    label: 'Paint with the next or the previous state',
    keys: ['n', 'Shift+n'],
    help: ['Draw'],
    repeats: true,
    when: hasStates,
    run: chooseInkByKey,
  },
  numberedInk: {
    label: 'Paint with the state of that number',
    keys: Array.from({ length: 10 }, (_, digit) => `Shift+${digit}`),
    help: ['Draw', 'Shift+0–9'],
    when: hasStates,
    run: chooseInkByKey,
  },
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
  leaveVisit: {
    label: 'Back to my board',
    when: ({ visiting }) => visiting,
    // Its button goes only once the worker has answered, too late for the focus to be rescued.
    run: ({ changes, surface }) => (surface.focusCanvas(), changes.leaveVisit()),
  },
  stampAtCentre: {
    label: 'Stamp at center',
    keys: ['Enter', 'Shift+Enter'],
    help: ['Stamp and select', 'Enter'],
    when: armed,
    run: (editor, key) => editor.stamping.placeAtCentre(shifted(key)),
  },
  flipX: {
    label: 'Mirror',
    keys: ['x'],
    help: ['Stamp and select', 'X', 'Flip left to right'],
    when: holding,
    run: turnHeld('flipX'),
  },
  flipY: {
    label: 'Flip',
    keys: ['y'],
    help: ['Stamp and select', 'Y', 'Flip top to bottom'],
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
  disarm: { label: 'Put away', when: armed, run: (editor) => editor.ui.patch({ stamp: null }) },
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
    label: 'Hand',
    keys: ['h'],
    help: ['View', 'H', 'Hand tool, which pans'],
    when: canPan,
    run: pickTool('pan'),
  },
  fit: { label: 'Fit in view', keys: ['f'], help: ['View'], when: canPan, run: ({ fitting }) => fitting.whole() },
  fitWithoutEscapes: {
    label: 'Fit in view, without escaped gliders',
    keys: ['o'],
    help: ['View'],
    when: hasFreeCamera,
    run: ({ fitting }) => fitting.withoutEscapes(),
  },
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
    run: ({ ui }) => (ui.patch({ why: !ui.getState().why }), uncoverBoard(ui)),
  },
  identify: {
    label: 'Identify',
    keys: ['i'],
    help: ['View', 'I', 'Identify the objects'],
    run: ({ identify }) => identify.run(),
  },
  present: {
    label: 'Present',
    keys: ['p'],
    help: ['View', 'P', 'Present on the full screen'],
    run: ({ ui }) => ui.patch({ presenting: !ui.getState().presenting, panel: null, selection: null, tool: 'draw' }),
  },
  controls: {
    label: 'Controls',
    run: ({ ui }) => ui.patch({ panel: ui.getState().panel ? null : { kind: 'controls' } }),
  },
  rule: { label: 'Rule', run: togglePanel('rule') },
  look: { label: 'Look', run: togglePanel('look') },
  jump: { label: 'Jump ahead', run: togglePanel('jump') },
  make: {
    label: 'Word or photo',
    keys: ['m'],
    help: ['Stamp and select', 'M', 'Make a stamp of a word or a photo'],
    run: togglePanel('make'),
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
  gif: {
    label: 'Animation (GIF)',
    run: ({ playback, ui }) => (playback.pauseIfPlaying(), ui.patch({ dialog: { kind: 'gif' } })),
  },
  csv: { label: 'Population (CSV)', run: ({ exports }) => exports.savePopulationCsv() },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

/** A command given before the first board is in place waits for it. */
export const runCommand = (editor: Editor, command: Command, key = ''): void =>
  editor.perform(() => command.run(editor, key));
