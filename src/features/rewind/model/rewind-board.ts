// Takes the board back from an edit, or from the start of its timeline. A task works out the earlier cells, and the
// simulation then moves the edit back to them.
import { obstacleInWords } from '../../../analysis/rewind/obstacles.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Changes } from '../../../editor/changes/changes.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Action } from '../../../editor/state/ui-state.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { ResultOf } from '../../../tasks/task.ts';
import type { tasks as rewindTasks } from '../tasks.ts';
import { batching } from './batching.ts';
import { showObstacle, type ObstacleDependencies } from './obstacle-action.ts';

interface BoardRewinderDependencies extends SharedState, ObstacleDependencies {
  board: Pick<OpenBoard, 'on' | 'ask' | 'edit' | 'seek' | 'arrive'>;
  changes: Pick<Changes, 'undoThrough'>;
  tasks: Pick<Tasks, 'of'>;
}

export function createBoardRewinder(
  dependencies: BoardRewinderDependencies,
): (generations: bigint) => Promise<boolean> {
  const { board, changes, tasks, ui, messages } = dependencies;
  /** The generations that have been rewound in a row. */
  let rewoundSoFar = 0n;
  /** The undo step in which those rewinds replaced an earlier edit, if they did. */
  let replacingStep: number | null = null;
  /** The last answer that went nowhere, so that a held key does not have it worked out again and again. */
  let refusal: { edit: number; answer: ResultOf<typeof rewindTasks.rewind> } | null = null;
  let dismissToast = () => {};

  function toast(text: string, action?: Action): void {
    dismissToast = messages.toastWhileTrue(text, action);
  }

  function endSeries(): void {
    rewoundSoFar = 0n;
    replacingStep = null;
    dismissToast();
  }

  board.on('ticked', endSeries);
  board.on('changing', (change) => {
    const goesBack = change?.kind === 'rewind' || (change?.kind === 'by' && change.generations < 0n);
    if (!goesBack) endSeries();
  });
  // A worker that replaces a dead one numbers its edits afresh.
  board.on('opened', () => {
    refusal = null;
  });
  board.on('news', (news) => {
    if (news.type === 'past-replaced') replacingStep = news.step;
  });

  function tellProgress(hasRenumbered: boolean): void {
    const rewound = `Rewound ${countOf(rewoundSoFar, 'generation')}`;
    const step = replacingStep;
    if (step === null) return toast(hasRenumbered ? `${rewound}. The count now starts here` : rewound);
    toast(`${rewound}, in place of the earlier board`, {
      label: 'Undo',
      run: () => messages.attempt(changes.undoThrough(step)),
    });
  }

  async function followTimeline(generations: bigint): Promise<void> {
    rewoundSoFar = 0n;
    await Promise.all([board.seek({ kind: 'by', generations: -generations }), board.arrive()]);
  }

  /** Resolves with false if the person has been told why it stopped short. */
  async function rewindBy(wanted: bigint): Promise<boolean> {
    const point = await board.ask('rewindPoint');
    if (ui.getState().playing) return true;
    if (!point) {
      // Earlier presses have led on to a past that the timeline has.
      await followTimeline(wanted);
      return true;
    }
    const { edit, generation, isFirst } = point;
    let answer = refusal?.edit === edit ? refusal.answer : null;
    answer ??= await tasks
      .of<typeof rewindTasks>('rewind')
      .run('Rewinding', async (call) =>
        call('rewind', { board: await board.ask('read'), generations: wanted, isHurried: !isFirst }),
      );
    const { cells, generations, obstacle, isStill } = answer;
    if (ui.getState().playing || (await board.ask('rewindPoint'))?.edit !== edit) return true;

    if (isStill && generation === 0n) {
      refusal = { edit, answer };
      toast('Nothing here changes, so earlier generations look the same');
      return false;
    }
    if (generations > 0n) {
      if ((await board.edit({ kind: 'rewind', edit, cells, generations })) === 0n) return true;
      rewoundSoFar += generations;
      tellProgress(generations > generation);
    }
    if (!obstacle) return true;

    const reason = obstacleInWords(obstacle, 1n);
    const action = showObstacle(dependencies, obstacle);
    if (generations > 0n) {
      toast(`Rewound ${countOf(rewoundSoFar, 'generation')}, and no further: ${reason}`, action);
    } else if (isFirst) {
      if (wanted === 1n) refusal = { edit, answer };
      toast(`Cannot go further back: ${reason}`, action);
    } else {
      await followTimeline(wanted);
      toast(`Back before your edit, which could not be rewound: ${reason}`);
    }
    return false;
  }

  return batching(rewindBy);
}
