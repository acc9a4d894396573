import { obstacleInWords } from '../../../analysis/rewind/obstacles.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Selection } from '../../../editor/tools/selection.ts';
import { contains, cornersOf } from '../../../life/geometry/geometry.ts';
import { rectOf } from '../../../life/pattern/measure.ts';
import type { tasks as rewindTasks } from '../tasks.ts';
import { batching } from './batching.ts';
import { showObstacle, type ObstacleDependencies } from './obstacle-action.ts';

interface SelectionRewinderDependencies extends SharedState, ObstacleDependencies {
  board: Pick<OpenBoard, 'info' | 'changes'>;
  selection: Pick<Selection, 'rect' | 'read' | 'replaceCells' | 'pickingOfObjects'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  tasks: Pick<Tasks, 'of'>;
}

async function rewindSelectionBy(dependencies: SelectionRewinderDependencies, wanted: bigint): Promise<void> {
  const { board, selection, playback, tasks, messages } = dependencies;
  playback.pauseIfPlaying();
  const rect = selection.rect();
  const { changes } = board;
  if (!rect) return;
  if (board.info.rule.background === 'alternating')
    return messages.toast('Under this rule all of space flickers, so one part cannot be rewound alone');
  const { cells, generations, obstacle, isStill } = await tasks
    .of<typeof rewindTasks>('rewind')
    .run('Rewinding', async (call) => call('rewind', { board: await selection.read(), generations: wanted }));
  if (board.changes !== changes || selection.rect() !== rect)
    return messages.toast('The board changed, so nothing was rewound');
  const bounds = rectOf(cells);
  if (!bounds || isStill) return messages.toast('Nothing in the selection changes, so it has no earlier phase');
  if (generations > 0n) {
    const staysInside = cornersOf(bounds).every((corner) => contains(rect, corner));
    selection.replaceCells(cells, staysInside ? rect : bounds);
    messages.announce(`Rewound the selection by ${countOf(generations, 'generation')}`);
  }
  if (obstacle)
    messages.toast(
      `The selection cannot go further back: ${obstacleInWords(obstacle, 1n)}`,
      showObstacle(dependencies, obstacle),
    );
}

/** Makes the function that takes the selected cells back a generation, as if the rest of the board were not there. */
export function createSelectionRewinder(dependencies: SelectionRewinderDependencies): () => Promise<void> {
  const rewindBy = batching((generations) => rewindSelectionBy(dependencies, generations));
  return () => dependencies.selection.pickingOfObjects()?.shiftInTime(-1n) ?? rewindBy(1n);
}
