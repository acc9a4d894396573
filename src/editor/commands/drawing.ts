import type { Editor } from '../editor.ts';
import { countOf } from '../numbers.ts';
import { hasStates } from '../state.ts';
import { BRUSH_WIDTHS } from '../tools/brush.ts';
import { chooseInkByKey } from '../tools/ink.ts';
import { pickTool, type Commands } from './command.ts';
import { toggleCursor } from './playing.ts';

function nextBrush({ ui, messages }: Editor): void {
  const brush = BRUSH_WIDTHS.find((width) => width > ui.getState().brush) ?? 1;
  ui.patch({ brush, tool: 'draw', selection: null });
  messages.say(`Brush: ${countOf(brush, 'cell')} wide`);
}

export const DRAWING = {
  randomize: {
    label: 'Randomize',
    keys: ['r'],
    help: ['Draw', 'R', 'Randomize (rotates instead while a pattern is armed)'],
    run: async ({ changes }) => changes.randomize(),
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
} satisfies Commands;
