// The studio's commands for a selection, and for a stamp that is armed, which means chosen and not yet placed.
import {
  ClipboardPaste,
  Copy,
  Crop,
  Crosshair,
  Dices,
  FlipHorizontal2,
  FlipVertical2,
  Maximize,
  RotateCw,
  Scissors,
  SquareDashed,
  Trash2,
  X,
} from 'lucide-react';
import type { Editor } from '../../editor/editor.ts';
import { ALL_ARROWS, hasShift, labelsForArrows, nudgeOfArrow } from '../../editor/host/arrow-keys.ts';
import { hasSelection, hasStamp, WITH_RECTANGLE, WITH_SELECTION, WITH_STAMP } from '../../editor/host/command.ts';
import { PICKER, stampOf } from '../../editor/patterns/catalogue.ts';
import { pickTool, type UiState } from '../../editor/state/ui-state.ts';
import { PASTE_MODES } from '../../editor/tools/stamping.ts';
import type { Turn } from '../../life/geometry/geometry.ts';
import type { PasteMode } from '../../life/pattern/paste.ts';
import type { CommandTable } from '../feature.ts';

const GROUP = 'Stamp and select';

/** Gives the fields of a command that rotates or flips the stamp, or else the selection. */
const turns = (how: Turn) => ({
  when: (state: UiState) => hasStamp(state) || hasSelection(state),
  whyUnavailable: 'Select or choose something first',
  run({ ui, stamping, selection, messages }: Editor): void {
    messages.announce(how === 'rotate' ? 'Rotated' : 'Flipped');
    if (hasStamp(ui.getState())) stamping.turn(how);
    else selection.turn(how);
  },
});

const pasteAs = (pasteMode: PasteMode, effect: string) => ({
  label: `Paste as ${PASTE_MODES[pasteMode]}: ${effect}`,
  run({ ui, messages }: Editor): void {
    ui.patch({ pasteMode });
    messages.toast(`Stamps and pastes now ${effect}`);
  },
});

export const STAMPS_AND_SELECTIONS: CommandTable = {
  nudge: {
    label: 'Nudge the selection',
    keys: ALL_ARROWS,
    labelsByKey: labelsForArrows('Nudge the selection'),
    help: { group: GROUP, keys: 'Arrows', effect: 'Nudge the selection (with Shift, by 8)' },
    repeats: true,
    ...WITH_SELECTION,
    run({ selection }, key) {
      const picking = selection.pickingOfObjects();
      if (picking) picking.nudge(key);
      else selection.nudge(...nudgeOfArrow(key));
    },
  },
  rotate: {
    label: 'Rotate',
    icon: RotateCw,
    keys: ['r'],
    help: { group: GROUP, effect: 'Rotate the stamp or selection' },
    ...turns('rotate'),
  },
  pick: {
    label: 'Arm one of the first nine patterns',
    keys: '123456789'.split(''),
    // No labels keep the command out of the Find dialog, which lists the patterns themselves.
    labelsByKey: {},
    help: { group: GROUP, keys: '1–9', essential: 8 },
    run({ stamping, screenHooks }, key) {
      stamping.arm(stampOf(PICKER[Number(key) - 1]));
      // With the focus on the canvas, Enter stamps, and does not press whichever button was used last.
      screenHooks.focusCanvas();
    },
  },
  stampAtCentre: {
    label: 'Stamp at center',
    icon: Crosshair,
    keys: ['Enter', 'Shift+Enter'],
    help: { group: GROUP, keys: 'Enter' },
    ...WITH_STAMP,
    // With Shift, the stamp stays armed.
    run: ({ stamping }, key) => stamping.placeAtCentre(hasShift(key)),
  },
  flipX: {
    label: 'Mirror',
    // The icons are named for the mirror's axis, and the commands for the coordinate that changes.
    icon: FlipVertical2,
    keys: ['x'],
    help: { group: GROUP, effect: 'Flip left to right' },
    ...turns('flipX'),
  },
  flipY: {
    label: 'Flip',
    icon: FlipHorizontal2,
    keys: ['y'],
    help: { group: GROUP, effect: 'Flip top to bottom' },
    ...turns('flipY'),
  },
  selectTool: {
    label: 'Select',
    icon: SquareDashed,
    keys: ['v'],
    help: { group: GROUP, effect: 'Select tool: click an object, or drag a rectangle' },
    isOn: ({ tool }) => tool === 'select',
    run: ({ ui }) => pickTool(ui, 'select'),
  },
  selectAll: {
    label: 'Select all',
    icon: Maximize,
    keys: ['Mod+a'],
    help: { group: GROUP },
    // On an empty board, what is in view is selected.
    run: ({ selection, viewport }) => selection.selectAll(viewport.visible),
  },
  copy: {
    label: 'Copy',
    icon: Copy,
    keys: ['Mod+c'],
    help: { group: GROUP, effect: 'Copy the selection as RLE' },
    ...WITH_SELECTION,
    run: ({ clipboard, selection }) => clipboard.copy('rle', { part: selection.rect() ?? undefined }),
  },
  cut: {
    label: 'Cut',
    icon: Scissors,
    keys: ['Mod+x'],
    help: { group: GROUP },
    ...WITH_SELECTION,
    requires: 'input',
    run: ({ clipboard }) => clipboard.cut(),
  },
  paste: {
    label: 'Paste',
    icon: ClipboardPaste,
    // The command has no `keys`, since its shortcut arrives as a paste event, which carries the text.
    help: { group: 'Files', keys: 'Mod+V', effect: 'Paste a pattern' },
    requires: 'input',
    run: ({ clipboard }) => clipboard.paste(),
  },
  delete: {
    label: 'Delete',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    help: { group: GROUP, keys: 'Delete', effect: 'Empty the selection' },
    ...WITH_SELECTION,
    run: ({ selection }) => selection.erase(),
  },
  crop: { label: 'Crop', icon: Crop, ...WITH_SELECTION, run: ({ selection }) => selection.crop() },
  fill: {
    label: 'Random fill',
    icon: Dices,
    ...WITH_RECTANGLE,
    run: ({ selection, settings }) => selection.fill(settings.getState().density / 100),
  },
  deselect: { label: 'Deselect', icon: X, ...WITH_SELECTION, run: ({ selection }) => selection.set(null) },
  disarm: { label: 'Put away', icon: X, ...WITH_STAMP, run: ({ ui }) => ui.patch({ stamp: null }) },
  pasteOr: pasteAs('or', 'add cells'),
  pasteXor: pasteAs('xor', 'toggle cells'),
  pasteCopy: pasteAs('copy', 'replace what is under them'),
  pasteAnd: pasteAs('and', 'keep only shared cells'),
};
