// Measures one identified object, for the Objects panel and for a forum post.
import type { FoundObject } from '../../../analysis/census/describe.ts';
import { moves, speedOf } from '../../../analysis/census/motion.ts';
import type { MeasuredPattern } from '../../../analysis/measures/measures.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Services } from '../../../editor/services/services.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { capitalised } from '../../../editor/text/sentences.ts';
import type { tasks as objectsTasks } from '../tasks.ts';
import { labelOf } from './label.ts';

export interface ObjectMeasures {
  /** Null for an object that grows, or that does not repeat on its own. */
  readonly analysis: MeasuredPattern | null;
  readonly facts: readonly (readonly [name: string, value: string])[];
  /** The facts and the RLE, in the markup of conwaylife.com's forums. */
  readonly post: string;
}

const rounded = (value: number, digits: number) => `${Number(value.toFixed(digits))}`;

function factsOf(object: FoundObject, analysis: MeasuredPattern | null, hexagonal: boolean): ObjectMeasures['facts'] {
  const { measures, box, population } = analysis ?? {};
  const facts: [string, string | undefined | false][] = [
    ['Period', formatCount(object.period)],
    ['Speed', moves(object) && speedOf(object, hexagonal)],
    ['Mod', measures && formatCount(measures.mod)],
    ['Heat', measures && rounded(measures.heat, 2)],
    ['Volatility', measures?.volatility !== undefined && rounded(measures.volatility, 3)],
    ['Cells', population && [...new Set([population.least, population.most])].map(formatCount).join(' to ')],
    ['Box', box && `${formatCount(box.width)} × ${formatCount(box.height)}`],
    ['Least rule', measures?.minRule],
    ['Greatest rule', measures?.maxRule],
    ['apgcode', !object.apgcode.startsWith('zz_') && object.apgcode],
  ];
  return facts.flatMap(([name, value]) => (value ? [[name, value] as const] : []));
}

interface MeasuringDependencies extends SharedState {
  board: Pick<OpenBoard, 'ask' | 'info'>;
  tasks: Pick<Tasks, 'of'>;
  services: Pick<Services, 'copyText'>;
}

export async function measure(
  { board, tasks }: MeasuringDependencies,
  object: FoundObject,
  signal: AbortSignal,
): Promise<ObjectMeasures> {
  const { hexagonal } = board.info.rule;
  const { analysis, rle } = await tasks
    .of<typeof objectsTasks>('objects')
    .runQuietly('Measuring', signal, async (call) => call('measure', { board: await board.ask('read'), object }));
  const facts = factsOf(object, analysis, hexagonal);
  const label = labelOf(object);
  const title = label.includes(object.kind) ? label : `${label} (${object.kind})`;
  const lines = facts.map(([name, value]) => `${name}: ${value}`);
  return {
    analysis,
    facts,
    post: [capitalised(title), ...lines, '[code]', rle.trim(), '[/code]', ''].join('\n'),
  };
}

export async function copyPost(
  { services, ui, messages }: MeasuringDependencies,
  { post }: ObjectMeasures,
): Promise<void> {
  await services.copyText(Promise.resolve(post)).then(
    () => messages.toast('Copied as a forum post'),
    () => ui.patch({ dialog: { kind: 'copy', text: post } }),
  );
}
