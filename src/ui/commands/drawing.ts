// The studio's commands for painting cells, and for changing the board as a whole.
import { Circle, Dices, Pencil, Redo2, Trash2, Undo2, ArrowLeft } from 'lucide-react';
import type { Editor } from '../../editor/editor.ts';
import { hasStates, pickTool, showsToolbox, type UiState } from '../../editor/state/ui-state.ts';
import { countOf } from '../../editor/text/numbers.ts';
import { BRUSH_WIDTHS } from '../../editor/tools/brush.ts';
import { choosePaintStateByKey } from '../../editor/tools/paint-state.ts';
import type { CommandTable } from '../feature.ts';

function nextBrushWidth({ ui, messages }: Editor): void {
  const brush = BRUSH_WIDTHS.find((width) => width > ui.getState().brush) ?? 1;
  ui.patch({ brush, tool: 'draw', selection: null });
  messages.announce(`Brush: ${countOf(brush, 'cell')} wide`);
}

function toggleToolbox({ ui }: Editor): void {
  const state = ui.getState();
  // Under the Why lens a finger would only ask about cells.
  ui.patch({ hasToolbox: !showsToolbox(state), why: state.why && !state.docked });
  pickTool(ui, 'draw');
}

function pickPencil({ ui }: Editor): void {
  ui.patch({ drawingTool: null });
  pickTool(ui, 'draw');
}

const WITH_STATES = { when: hasStates, whyUnavailable: 'For rules with more states' };
const onlyWithStates = (state: UiState, effect: string) => (hasStates(state) ? effect : null);

const changesBoardTo = (kind: 'fit' | 'classic' | 'infinite') => ({
  when: ({ info }: UiState) => info.layout.kind !== kind,
  run: ({ changes, sizing }: Editor) => changes.moveTo(kind, sizing.boardFor(kind)),
});

export const DRAWING: CommandTable = {
  randomize: {
    label: 'Randomize',
    icon: Dices,
    keys: ['r'],
    keywords: 'random soup noise shuffle randomise',
    help: { group: 'Draw', effect: 'Randomize (rotates instead while a pattern is armed)', essential: 3 },
    yieldsKeys: true,
    run: ({ changes }) => changes.randomize(),
  },
  clear: {
    label: 'Clear',
    icon: Trash2,
    keys: ['c'],
    keywords: 'new empty blank erase reset wipe',
    help: { group: 'Draw', essential: 4 },
    run: ({ changes }) => changes.clear(),
  },
  undo: {
    label: 'Undo',
    icon: Undo2,
    keys: ['Mod+z'],
    help: { group: 'Draw', essential: 5 },
    repeats: true,
    run: ({ features, changes }) => (features.toolHistory() ?? changes).undo(),
  },
  redo: {
    label: 'Redo',
    icon: Redo2,
    keys: ['Mod+Shift+z', 'Mod+y'],
    help: { group: 'Draw', keys: 'Mod+Shift+Z' },
    repeats: true,
    run: ({ features, changes }) => (features.toolHistory() ?? changes).redo(),
  },
  leavePreview: {
    label: 'Back to my board',
    icon: ArrowLeft,
    when: ({ canLeavePreview }) => canLeavePreview,
    run({ changes, screenHooks }) {
      // The button goes only once the worker has answered, which is too late for `Root` to restore the focus.
      screenHooks.focusCanvas();
      return changes.leavePreview();
    },
  },
  drawTool: {
    label: 'Draw',
    icon: Pencil,
    keys: ['d'],
    keywords: 'pencil pen paint',
    help: { group: 'Draw', effect: 'Draw with the pencil' },
    isOn: ({ tool, drawingTool }) => tool === 'draw' && drawingTool === null,
    run: pickPencil,
  },
  brush: {
    label: 'Brush',
    icon: Circle,
    keywords: 'drawing tools shapes toolbox',
    run: toggleToolbox,
  },
  brushWidth: {
    label: 'Brush width',
    icon: Circle,
    keys: ['t'],
    keywords: 'thickness width size',
    help: { group: 'Draw', effect: 'Change the thickness of the brush' },
    run: nextBrushWidth,
  },
  nextPaintState: {
    label: 'Paint with the next or the previous state',
    keys: ['n', 'Shift+n'],
    labelsByKey: { n: 'Paint with the next state', 'Shift+n': 'Paint with the previous state' },
    help: { group: 'Draw', effectOn: onlyWithStates, essential: 6 },
    repeats: true,
    ...WITH_STATES,
    run: choosePaintStateByKey,
  },
  numberedPaintState: {
    label: 'Paint with the state of that number',
    keys: Array.from({ length: 10 }, (_, digit) => `Shift+${digit}`),
    // Find gets no lines for these keys, since the palette lists the states.
    labelsByKey: {},
    help: { group: 'Draw', keys: 'Shift+0–9', effectOn: onlyWithStates, essential: 7 },
    ...WITH_STATES,
    run: choosePaintStateByKey,
  },
  keyboardMode: {
    label: 'Draw with the keyboard',
    keys: ['k'],
    help: { group: 'Draw', effect: 'Draw with the keyboard: arrows move, Enter toggles, Shift+arrows draw' },
    run: ({ cursor }) => cursor.toggle(),
  },
  fitBoard: { label: 'Board: Fit to window', ...changesBoardTo('fit') },
  classicBoard: { label: 'Board: Classic', ...changesBoardTo('classic') },
  infiniteBoard: { label: 'Board: Infinite', keywords: 'unbounded endless plane', ...changesBoardTo('infinite') },
};
