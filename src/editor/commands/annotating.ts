import type { UiState } from '../state.ts';
import { arrow, PLAIN_ARROWS, SHIFT_ARROWS, shifted, type Commands } from './command.ts';

const annotate = () => import('../annotate/index.ts');

const hasChosen = ({ marking }: UiState) => marking !== null && marking.chosen !== null;

export const MARKING = {
  moveMark: {
    label: 'Move the annotation',
    keys: [...PLAIN_ARROWS, ...SHIFT_ARROWS],
    help: ['Draw', 'Arrows', 'Move an annotation (with Shift, its end)'],
    repeats: true,
    when: hasChosen,
    run: async (editor, key) => (await annotate()).nudgeMark(editor, ...arrow(key), shifted(key)),
  },
  enterMark: {
    label: 'Add or edit an annotation',
    keys: ['Enter'],
    when: ({ marking }) => marking !== null,
    run: async (editor) => (await annotate()).addOrEdit(editor),
  },
  deleteMark: {
    label: 'Delete the annotation',
    keys: ['Delete', 'Backspace'],
    when: hasChosen,
    run: async (editor) => (await annotate()).removeMark(editor),
  },
} satisfies Commands;

export const ANNOTATING = {
  annotate: {
    label: 'Annotate',
    keys: ['a'],
    help: ['Draw', 'A', 'Annotate with labels, arrows and boxes'],
    run: async (editor) => (await annotate()).toggleMarking(editor),
  },
} satisfies Commands;
