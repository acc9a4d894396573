import type { Turn } from '../../life/geometry/geometry.ts';
import type { Editor } from '../editor.ts';
import { PICKER, stampOf } from '../library/catalogue.ts';
import {
  armed,
  arrow,
  holding,
  pickTool,
  PLAIN_ARROWS,
  selected,
  SHIFT_ARROWS,
  shifted,
  showDialog,
  togglePanel,
  type Commands,
} from './command.ts';

const bench = () => import('../bench/index.ts');

const turnHeld = (how: Turn) => (editor: Editor) => {
  editor.messages.say(how === 'rotate' ? 'Rotated' : 'Flipped');
  (armed(editor.ui.getState()) ? editor.stamping : editor.selection).turn(how);
};

/** Backs out of one thing at a time, the most fleeting first. */
function escape({ ui, pointers, cursor }: Editor): void {
  const { task, stamp, selection, keyboardMode, panel, presenting, marking, notice, loss } = ui.getState();
  if (pointers.isPressing()) pointers.cancel();
  else if (task) task.cancel();
  else if (stamp) ui.patch({ stamp: null });
  else if (keyboardMode) cursor.leave();
  else if (selection) ui.patch({ selection: null });
  else if (panel) ui.patch({ panel: null });
  else if (marking) ui.patch(marking.chosen === null ? { tool: 'draw' } : { marking: { ...marking, chosen: null } });
  else if (presenting) ui.patch({ presenting: false });
  else if (notice) ui.patch({ notice: null });
  else if (loss) ui.patch({ loss: null });
  else ui.patch({ warning: null });
}

/** For stamps and selections. */
export const HOLDING = {
  nudge: {
    label: 'Nudge the selection',
    keys: [...PLAIN_ARROWS, ...SHIFT_ARROWS],
    help: ['Stamp and select', 'Arrows', 'Nudge the selection (with Shift, by 8)'],
    repeats: true,
    when: selected,
    run: (editor, key) => editor.selection.nudge(...arrow(key, shifted(key) ? 8 : 1)),
  },
  nudgeStamp: {
    label: 'Nudge the stamp',
    keys: [...PLAIN_ARROWS, ...SHIFT_ARROWS],
    help: ['Stamp and select', 'Arrows'],
    repeats: true,
    when: armed,
    run: async (editor, key) => (await bench()).nudgeStamp(editor, ...arrow(key, shifted(key) ? 8 : 1)),
  },
  stepPhase: {
    label: 'Step the stamp back or on',
    keys: ['<', '>'],
    help: ['Stamp and select'],
    repeats: true,
    when: armed,
    run: async (editor, key) => (await bench()).stepPhase(editor, key === '>'),
  },
  tryEveryWay: {
    label: 'Try every way',
    keys: ['a'],
    help: ['Stamp and select'],
    when: armed,
    run: async (editor) => (await bench()).tryEveryWay(editor),
  },
  stepSelection: {
    label: 'Advance the selection',
    keys: ['Shift+s'],
    help: ['Stamp and select'],
    repeats: true,
    when: selected,
    run: async (editor) => (await bench()).advancePart(editor, 'inside'),
  },
  rotate: {
    label: 'Rotate',
    keys: ['r'],
    help: ['Stamp and select', 'R', 'Rotate the stamp or selection'],
    when: holding,
    run: turnHeld('rotate'),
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
    when: ({ hasWayBack }) => hasWayBack,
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
    run: ({ clipboard, selection }) => clipboard.copy('rle', { part: selection.rect() ?? undefined }),
  },
  cut: {
    label: 'Cut',
    keys: ['Mod+x'],
    help: ['Stamp and select'],
    when: selected,
    run: ({ clipboard }) => clipboard.cut(),
  },
  delete: {
    label: 'Delete',
    keys: ['Delete', 'Backspace'],
    help: ['Stamp and select', 'Delete', 'Empty the selection'],
    when: selected,
    run: ({ selection }) => selection.erase(),
  },
  make: {
    label: 'Word or photo',
    keys: ['m'],
    help: ['Stamp and select', 'M', 'Make a stamp of a word or a photo'],
    run: togglePanel('make'),
  },
  escape: { label: 'Cancel', keys: ['Escape'], help: ['Stamp and select'], offered: 'none', run: escape },
} satisfies Commands;
