// What Find offers for the sliders and the kinds of edges, which are no commands.
import type { FindResult } from '../../../editor/host/contributions.ts';
import { nameOfEdges } from '../../../life/topology/names.ts';
import { checkRuleFitsBoard } from '../../../life/topology/rule-fit.ts';
import {
  boardOf,
  EDGE_KINDS,
  formOf,
  DEFAULT_BOARD_FORM,
  type EdgeKind,
} from '../../../editor/board/custom-board-form.ts';
import type { Editor } from '../../../editor/editor.ts';
import { CELL_PX, DENSITY_PERCENT, MAX_SPEED } from '../../../editor/state/settings.ts';

interface Slider {
  readonly name: string;
  readonly keywords: string;
  readonly min: number;
  readonly max: number;
  /** The values that are offered until a number is typed, each with the words that ask for it. */
  readonly presets: (editor: Editor) => [value: number, words: string][];
  readonly show: (value: number) => string;
  readonly set: (editor: Editor, value: number) => void;
  readonly whyUnavailable?: (editor: Editor) => string | undefined;
}

const SLIDERS: readonly Slider[] = [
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
    show: (speed) => (speed === MAX_SPEED ? 'Max' : `${speed} gen/s`),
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
    show: (percent) => `${percent}%`,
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
    show: (px) => `${px} px`,
    set: ({ sizing }, px) => sizing.setCellSize(px),
    whyUnavailable: ({ board }) => (board.info.layout.kind === 'classic' ? 'Not on the Classic board' : undefined),
  },
];

/** A search that ends in a number, such as "speed 30", asks for that value. */
function sliderOffers(editor: Editor, slider: Slider, search: string): FindResult[] {
  const { name, min, max } = slider;
  const offer = (value: number, words: string): FindResult => {
    const label = `${name}: ${slider.show(value)}`;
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
  const typed = /[a-z]:? +(\d+)/i.exec(search)?.[1];
  if (typed !== undefined) {
    const value = Number(typed);
    if (value >= min && value <= max) return [offer(value, '')];
    return [{ ...offer(min, typed), label: name, whyUnavailable: `From ${min} to ${max}` }];
  }
  const wordsByValue = new Map<number, string>();
  for (const [value, words] of slider.presets(editor))
    wordsByValue.set(value, `${words} ${wordsByValue.get(value) ?? ''}`);
  return [...wordsByValue].map(([value, words]) => offer(value, words));
}

/** The board keeps its size. A sphere is square, so it takes the longer side and drops no cell. */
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
  return [...SLIDERS.flatMap((slider) => sliderOffers(editor, slider, search)), ...boards];
}
