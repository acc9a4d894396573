// Make it stand still: adds the fewest cells that give a still life, or else finds the nearest drawing that has one.
import { createStore } from 'zustand/vanilla';
import { costOf, type SolutionCost } from '../../../analysis/solve/cost.ts';
import {
  stillQuestion,
  surroundingsQuestion,
  type Solution,
  type StillQuestion,
} from '../../../analysis/solve/question.ts';
import type { Editor } from '../../../editor/editor.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import type { tasks as solveTasks } from '../tasks.ts';
import type { Activity } from './activity.ts';
import { FEWER_PATIENCE_MS, FIRST_MARGIN, MARGIN_STEP } from './going-back.ts';
import { fetchSolver, searchInWorkers } from './searching.ts';
import { hasOthersNear, readSubject, takeAnswer, type SolveSubject } from './subject.ts';

/** How long it may take to find out that more room would not help. */
const ANY_SIZE_PATIENCE_MS = 2000;

export interface StandingStillState {
  readonly subject: SolveSubject | null;
  readonly margin: number;
  /** Set once it is proved that no still life within the margin has all of the cells: those that stand in the way. */
  readonly obstacles: readonly Point[] | null;
  /** Whether it is proved that no margin would be enough. */
  readonly isHopeless: boolean;
  /** The best still life so far. If there are obstacles, it lacks some of the cells. */
  readonly best: (SolutionCost & { readonly solution: Solution }) | null;
  /** Whether it is proved that none within the margin is better. */
  readonly isBest: boolean;
}

const NOTHING_YET: StandingStillState = {
  subject: null,
  margin: FIRST_MARGIN,
  obstacles: null,
  isHopeless: false,
  best: null,
  isBest: false,
};

export function createStandingStill(editor: Editor, activity: Activity) {
  const state = createStore(() => NOTHING_YET);

  /** Resolves with false if the question has no answer. */
  async function improve(question: StillQuestion, signal: AbortSignal): Promise<boolean> {
    const onSolution = (solution: Solution) => state.setState({ best: { solution, ...costOf(question, solution) } });
    if (!state.getState().best) await searchInWorkers(editor, { question, aim: 'one' }, { signal, onSolution });
    const { best } = state.getState();
    if (!best) return false;
    const request = { question, aim: 'fewest', known: [best.solution] } as const;
    const { isProved } = await searchInWorkers(editor, request, { signal, onSolution, patienceMs: FEWER_PATIENCE_MS });
    state.setState({ isBest: isProved });
    return true;
  }

  async function goOn(subject: SolveSubject, signal: AbortSignal): Promise<void> {
    const { margin } = state.getState();
    const question = stillQuestion(subject, margin);
    if (!state.getState().obstacles) {
      if (await improve(question, signal)) return;
      const groups = await editor.tasks
        .of<typeof solveTasks>('solve')
        .runQuietly('The search', signal, async (call) =>
          call('obstacles', { question, solverWasm: await fetchSolver(editor) }),
        );
      state.setState({ obstacles: groups.flat() });
      const anySize = { question: surroundingsQuestion('still', subject, margin), aim: 'one' } as const;
      const { isProved } = await searchInWorkers(editor, anySize, { signal, patienceMs: ANY_SIZE_PATIENCE_MS });
      state.setState({ isHopeless: isProved });
    }
    await improve({ ...question, mayRemove: true }, signal);
  }

  return {
    state,
    forget: () => state.setState(NOTHING_YET),

    start(this: void): void {
      void activity.run('still', async (signal) => {
        state.setState(NOTHING_YET);
        const subject = await readSubject(editor, signal);
        state.setState({ subject });
        await goOn(subject, signal);
      });
    },

    goOn(this: void): void {
      const { subject } = state.getState();
      if (subject) void activity.run('still', (signal) => goOn(subject, signal));
    },

    widen(this: void): void {
      const { subject, margin } = state.getState();
      if (!subject) return;
      void activity.run('still', async (signal) => {
        // This throws if the wider box is too large, and what has been found then stands.
        stillQuestion(subject, margin + MARGIN_STEP);
        state.setState({ ...NOTHING_YET, subject, margin: margin + MARGIN_STEP });
        await goOn(subject, signal);
      });
    },

    async take(this: void): Promise<void> {
      const { subject, best, margin } = state.getState();
      if (!subject || !best) return;
      if (!(await takeAnswer(editor, subject, { cells: best.solution.phases[0], name: 'Still life' }))) return;
      state.setState(NOTHING_YET);
      const done = subject.part ? 'The selected cells now stand still' : 'The board now stands still';
      const mayBeDisturbed = hasOthersNear(subject, margin, 1);
      editor.messages.toast(
        mayBeDisturbed ? 'These would stand still alone, but other cells nearby may disturb them' : done,
      );
    },
  };
}

export type StandingStill = ReturnType<typeof createStandingStill>;
