// The commands that have neither a key nor a button on the first screen. They load with whatever shows them.
import type { PasteMode } from '../../life/pattern/paste.ts';
import type { MirrorKind } from '../bench/mirrors.ts';
import type { Editor } from '../editor.ts';
import { armed, selected, showDialog, togglePanel, type Command, type Commands } from './command.ts';

const bench = () => import('../bench/index.ts');

export const PASTE_MODES: Readonly<Record<PasteMode, string>> = { or: 'Or', xor: 'Xor', copy: 'Copy', and: 'And' };

const pasteAs = (pasteMode: PasteMode, effect: string): Command => ({
  label: `Paste as ${PASTE_MODES[pasteMode]}: ${effect}`,
  run: ({ ui, messages }) => (ui.patch({ pasteMode }), messages.toast(`Stamps and pastes now ${effect}`)),
});

const drawWith = (kind: MirrorKind, name: string): Command => ({
  label: `Symmetry: ${name}`,
  run: async (editor) => (await bench()).drawWithMirror(editor, kind, name),
});

const moveTo = (kind: 'fit' | 'classic' | 'infinite', name: string): Command => ({
  label: `Board: ${name}`,
  when: ({ info }) => info.layout.kind !== kind,
  run: ({ changes, sizing }) => changes.moveTo(kind, sizing.boardFor(kind)),
});

function toggleAim({ ui, stamping }: Editor): void {
  const { stamp } = ui.getState();
  if (stamp) stamping.park(stamping.ghostOf(stamp).centre, { aiming: !stamp.aiming });
}

function toggleForecast({ settings, messages }: Editor): void {
  settings.setState(({ forecast }) => ({ forecast: !forecast }));
  messages.toast(`Forecast ${settings.getState().forecast ? 'on' : 'off'}`);
}

export const MORE = {
  stepOutside: {
    label: 'Advance all but the selection',
    when: selected,
    run: async (editor) => (await bench()).advancePart(editor, 'outside'),
  },
  invert: { label: 'Invert the selection', when: selected, run: async (editor) => (await bench()).invert(editor) },
  shrink: {
    label: 'Shrink the selection to fit',
    when: selected,
    run: async (editor) => (await bench()).shrink(editor),
  },
  spacing: {
    label: 'Lane and timing of two gliders',
    when: selected,
    run: async (editor) => (await bench()).tellSpacing(editor),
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
  aim: { label: 'Aim the stamp', when: armed, run: toggleAim },
  forecast: { label: 'Forecast on or off', run: toggleForecast },
  coordinates: {
    label: 'Show or hide coordinates',
    run: ({ ui }) => ui.patch({ coordinates: !ui.getState().coordinates }),
  },

  fitBoard: moveTo('fit', 'Fit to window'),
  classicBoard: moveTo('classic', 'Classic'),
  infiniteBoard: moveTo('infinite', 'Infinite'),
  customBoard: { label: 'Board: Custom', run: showDialog({ kind: 'custom-board' }) },

  pasteOr: pasteAs('or', 'add cells'),
  pasteXor: pasteAs('xor', 'toggle cells'),
  pasteCopy: pasteAs('copy', 'replace what is under them'),
  pasteAnd: pasteAs('and', 'keep only shared cells'),

  mirrorX: drawWith('across', 'mirror left and right'),
  mirrorY: drawWith('down', 'mirror top and bottom'),
  mirrorBoth: drawWith('both', 'two mirrors'),
  halfTurn: drawWith('half', 'rotate by half a turn'),
  pinwheel: drawWith('round', 'rotate all round'),
  kaleidoscope: drawWith('all', 'mirrors all round'),
  noMirror: {
    label: 'Symmetry off',
    when: ({ mirror }) => mirror !== null,
    run: ({ ui }) => ui.patch({ mirror: null }),
  },

  caption: {
    label: 'Title, note and playback',
    async run(editor) {
      await (await import('../annotate/index.ts')).adoptScript(editor);
      togglePanel('caption')(editor);
    },
  },

  makePuzzle: { label: 'Make a puzzle', run: ({ ui }) => ui.patch({ panel: { kind: 'puzzle' }, dialog: null }) },
  pasteBox: { label: 'Paste a pattern', run: showDialog({ kind: 'paste', text: '' }) },
  boards: { label: 'Boards', run: showDialog({ kind: 'boards' }) },
  backUp: { label: 'Back up everything', run: ({ backups }) => backups.save() },
  png: { label: 'Picture (PNG)', run: async ({ exports }) => exports.savePng() },
  gif: {
    label: 'Animation (GIF)',
    run: ({ playback, ui }) => (playback.pauseIfPlaying(), ui.patch({ dialog: { kind: 'gif' } })),
  },
  csv: { label: 'Population (CSV)', run: async ({ exports }) => exports.savePopulationCsv() },
} satisfies Commands;
