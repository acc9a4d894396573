// Find's results for the sliders and for the kinds of edges, which have no commands.
import {
  boardOf,
  EDGE_KINDS,
  formOf,
  DEFAULT_BOARD_FORM,
  type EdgeKind,
} from '../../../editor/board/custom-board-form.ts';
import type { Editor } from '../../../editor/editor.ts';
import type { FindResult } from '../../../editor/host/contributions.ts';
import { CELL_PX, DENSITY_PERCENT, MAX_SPEED } from '../../../editor/state/settings.ts';
import { nameOfEdges } from '../../../life/topology/names.ts';
import { checkRuleFitsBoard } from '../../../life/topology/rule-fit.ts';

interface SliderSpec {
  readonly name: string;
  readonly keywords: string;
  readonly min: number;
  readonly max: number;
  /** The values that are listed until a number is typed, each with the words that find it. */
  readonly presets: (editor: Editor) => [value: number, words: string][];
  readonly format: (value: number) => string;
  readonly set: (editor: Editor, value: number) => void;
  readonly whyUnavailable?: (editor: Editor) => string | undefined;
}

const SLIDERS: readonly SliderSpec[] = [
  {
    name: 'Speed',
    keywords: 'fps rate',
    min: 1,
    max: MAX_SPEED - 1,
    presets({ ui, settings }) {
      const speed = ui.getState().speedOverride ?? settings.getState().speed;
      return [
        [Math.min(2 * speed, MAX_SPEED), 'faster up'],
        [Math.max(1, speed >> 1), 'slower down'],
        [MAX_SPEED, 'fastest'],
      ];
    },
    format: (speed) => (speed === MAX_SPEED ? 'Max' : `${speed} gen/s`),
    set({ settings, ui }, speed) {
      settings.setState({ speed });
      ui.patch({ speedOverride: null });
    },
  },
  {
    name: 'Density',
    keywords: '',
    ...DENSITY_PERCENT,
    presets: () => [
      [10, 'sparse'],
      [22, 'normal'],
      [50, 'dense'],
    ],
    format: (percent) => `${percent}%`,
    set: ({ changes }, percent) => changes.setDensity(percent),
  },
  {
    name: 'Cell size',
    keywords: 'zoom',
    ...CELL_PX,
    presets: () => [
      [6, 'small'],
      [12, 'normal'],
      [24, 'large big'],
    ],
    format: (px) => `${px} px`,
    set: ({ sizing }, px) => sizing.setCellSize(px),
    whyUnavailable: ({ board }) => (board.info.layout.kind === 'classic' ? 'Not on the Classic board' : undefined),
  },
];

const NUMBER_AFTER_WORD = /[a-z]:? +(\d+)/i;

/** The results for one slider. A search with a number, such as "speed 30", gets one result for that value. */
function sliderResults(editor: Editor, slider: SliderSpec, search: string): FindResult[] {
  const { name, min, max } = slider;
  const resultFor = (value: number, words: string): FindResult => {
    const label = `${name}: ${slider.format(value)}`;
    function run(): void {
      editor.messages.toast(label);
      slider.set(editor, value);
    }
    return {
      kind: 'Command',
      label,
      keywords: `${words} ${slider.keywords}`,
      whyUnavailable: slider.whyUnavailable?.(editor),
      run,
    };
  };
  const typed = NUMBER_AFTER_WORD.exec(search)?.[1];
  if (typed !== undefined) {
    const value = Number(typed);
    if (value >= min && value <= max) return [resultFor(value, '')];
    return [{ ...resultFor(min, typed), label: name, whyUnavailable: `From ${min} to ${max}` }];
  }
  const wordsByValue = new Map<number, string>();
  for (const [value, words] of slider.presets(editor))
    wordsByValue.set(value, `${words} ${wordsByValue.get(value) ?? ''}`);
  return [...wordsByValue].map(([value, words]) => resultFor(value, words));
}

/** Changes the board's edges and keeps its size. A sphere is square, so it takes the longer side and drops no cell. */
async function changeEdges({ board, changes, messages }: Editor, edges: EdgeKind): Promise<void> {
  const form = formOf(board.info.board);
  const width = edges === 'sphere' ? String(Math.max(Number(form.width), Number(form.height))) : form.width;
  const to = boardOf({ ...form, width, edges });
  checkRuleFitsBoard(board.info.rule, to);
  messages.toast(`Board: ${nameOfEdges(to)}`);
  await changes.moveTo(to.kind === 'plane' ? 'infinite' : 'custom', to);
}

export function controlResults(editor: Editor, search: string): FindResult[] {
  const boards = EDGE_KINDS.map((edges): FindResult => ({
    kind: 'Command',
    label: `Board: ${nameOfEdges(boardOf({ ...DEFAULT_BOARD_FORM, edges }))}`,
    keywords: `${edges} ${edges === 'tube' ? 'cylinder' : ''} custom`,
    run: () => changeEdges(editor, edges),
  }));
  return [...SLIDERS.flatMap((slider) => sliderResults(editor, slider, search)), ...boards];
}
