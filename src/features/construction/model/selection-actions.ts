// Commands on a selection: advancing a part of the board, inverting, shrinking to fit, and measuring two gliders.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { paintStateOf } from '../../../editor/tools/paint-state.ts';
import type { Selection } from '../../../editor/tools/selection.ts';
import { decodeBoard } from '../../../formats/stored/saved-board.ts';
import { PatternError } from '../../../life/errors.ts';
import { cornersOf, intersect, rectAround, type Rect } from '../../../life/geometry/geometry.ts';
import { PatternBuilder } from '../../../life/pattern/builder.ts';
import { crop, erase, union } from '../../../life/pattern/combine.ts';
import { rectOf } from '../../../life/pattern/measure.ts';
import { EMPTY, translate } from '../../../life/pattern/pattern.ts';
import { placeOnBoard } from '../../../life/topology/board.ts';
import type { SelectedArea } from '../../../life/topology/selected-area.ts';
import type { tasks as constructionTasks } from '../tasks.ts';
import { spacingInWords } from './descriptions.ts';

const MOST_INVERTED = 4096 ** 2;
const EVERYWHERE: Rect = { x: -(2 ** 280), y: -(2 ** 280), width: 2 ** 281, height: 2 ** 281 };

interface SelectionActionDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'ask' | 'edit' | 'changes'>;
  selection: Pick<Selection, 'rect' | 'read' | 'set' | 'announce' | 'pickingOfObjects'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  tasks: Pick<Tasks, 'of'>;
}

async function advanceAllButObjects(
  { board, selection, tasks, ui, messages }: SelectionActionDependencies,
  picked: SelectedArea,
): Promise<void> {
  const { changes } = board;
  const rest = await board.ask('read', { part: picked, outside: true });
  const stepped = await tasks
    .of<typeof constructionTasks>('construction')
    .run('Advancing', (call) => call('stepPart', { board: rest, rect: EVERYWHERE, part: 'inside' }));
  if (board.changes !== changes || selection.rect() !== picked)
    return messages.toast('The board changed, so nothing was advanced');
  const cells = union(stepped, placeOnBoard(picked.only ?? EMPTY, picked, board.info.board));
  const pasting = { mode: 'copy', frame: [EVERYWHERE] } as const;
  const edited = board.edit({ kind: 'stamp', cells, pasting }, { selection: picked });
  ui.patch({ selection: picked });
  messages.announce('Advanced all but the selection');
  await edited;
}

async function advanceNow(dependencies: SelectionActionDependencies, part: 'inside' | 'outside'): Promise<void> {
  const { board, selection, playback, tasks, messages } = dependencies;
  playback.pauseIfPlaying();
  const rect = selection.rect();
  const { changes } = board;
  const { rule } = board.info;
  if (!rect) return;
  if (rule.background === 'alternating')
    throw new PatternError('Under this rule all of space flickers, so one part cannot be advanced alone.');
  if (rect.only) return advanceAllButObjects(dependencies, rect);
  const bytes = await board.ask('read');
  const stepped = await tasks
    .of<typeof constructionTasks>('construction')
    .run('Advancing', (call) => call('stepPart', { board: bytes, rect, part }));
  if (board.changes !== changes || selection.rect() !== rect)
    return messages.toast('The board changed, so nothing was advanced');
  const before = decodeBoard(bytes, () => rule).scene.cells;
  const cells = part === 'inside' ? stepped : union(erase(stepped, rect), crop(before, rect));
  const frame = part === 'inside' ? rect : EVERYWHERE;
  const edited = board.edit({ kind: 'stamp', cells, pasting: { mode: 'copy', frame: [frame] } }, { selection: rect });
  messages.announce(part === 'inside' ? 'Advanced the selection' : 'Advanced all but the selection');
  // The selection widens to hold what grows out of it, even round an edge, so that a glider can be advanced again and
  // again.
  const wider = rectAround([rect, (part === 'inside' && rectOf(stepped)) || rect].flatMap(cornersOf));
  if (crop(erase(before, rect), wider).root)
    messages.toast('Some cells have left the selection, which cannot widen without taking in others');
  else selection.set(wider);
  await edited;
}

/** Makes the function that advances one part of the board by a generation, as if the other part were not there. */
export function createPartAdvancer(
  dependencies: SelectionActionDependencies,
): (part: 'inside' | 'outside') => Promise<void> {
  // Presses in a row wait for each other, since each starts from the cells that the one before has left.
  let previous: Promise<unknown> = Promise.resolve();
  return (part) => {
    const picking = dependencies.selection.pickingOfObjects();
    if (picking && part === 'inside') return picking.shiftInTime(1n);
    const done = previous.then(() => advanceNow(dependencies, part));
    previous = done.catch(() => {});
    return done;
  };
}

/** Inverts the selection: live cells die, and the others take the state that is being painted with. */
export async function invert({ board, selection, ui, messages }: SelectionActionDependencies): Promise<void> {
  const rect = selection.rect();
  if (!rect) return;
  if (rect.width * rect.height > MOST_INVERTED)
    throw new PatternError('That is too much to invert: the limit is as many cells as 4,096 × 4,096.');
  const builder = new PatternBuilder();
  for (let y = 0; y < rect.height; y++) builder.addRun(0, y, rect.width, paintStateOf(ui.getState()));
  const cells = translate(builder.finish(), rect.x, rect.y);
  messages.announce('Inverted');
  await board.edit({ kind: 'stamp', cells, pasting: { mode: 'xor', frame: [rect] } }, { selection: rect });
}

export async function shrink({ board, selection, playback, messages }: SelectionActionDependencies): Promise<void> {
  playback.pauseIfPlaying();
  const rect = selection.rect();
  const { rule } = board.info;
  if (!rect) return;
  const fitted = rectOf(decodeBoard(await selection.read(), () => rule).scene.cells);
  if (!fitted) return messages.toast('There are no live cells in the selection');
  if (selection.rect() !== rect) return;
  selection.set(intersect(fitted, rect));
  selection.announce();
}

export async function reportSpacing({
  selection,
  playback,
  tasks,
  messages,
}: SelectionActionDependencies): Promise<void> {
  playback.pauseIfPlaying();
  const rect = selection.rect();
  if (!rect) return;
  const spacing = await tasks
    .of<typeof constructionTasks>('construction')
    .run('Measuring', async (call) => call('spacing', { board: await selection.read(), rect }));
  messages.inform(spacingInWords(spacing));
}
