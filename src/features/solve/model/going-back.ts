// What came before? Goes back one more generation at a time, and then looks for fewer cells.
import { createStore } from 'zustand/vanilla';
import { parentQuestion, surroundingsQuestion, type Solution } from '../../../analysis/solve/question.ts';
import type { Editor } from '../../../editor/editor.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import { PatternError } from '../../../life/errors.ts';
import { PLANE } from '../../../life/topology/board.ts';
import type { Activity } from './activity.ts';
import { searchInWorkers } from './searching.ts';
import { hasOthersNear, readSubject, takeAnswer, type SolveSubject } from './subject.ts';

export const FIRST_MARGIN = 3;
export const MARGIN_STEP = 2;
/** Unasked, the search goes back this far, and gives each generation after the first this long. */
const AUTOMATIC_GENERATIONS = 4;
const AUTOMATIC_PATIENCE_MS = 4000;
/** A search for fewer cells rests once it has gained nothing for this long. */
export const FEWER_PATIENCE_MS = 60_000;

export interface Ancestor {
  readonly solution: Solution;
  /** Whether it is proved that no pattern within the margin does with fewer cells. */
  readonly isFewest: boolean;
}

/** The proof that nothing leads to the subject in one more generation than has been reached. */
export type DeadEnd = 'within the margin' | 'of any size' | 'Garden of Eden';

export interface GoingBackState {
  readonly subject: SolveSubject | null;
  readonly margin: number;
  /** The best pattern for one generation back, for two, and so on. */
  readonly ancestors: readonly Ancestor[];
  /** How many generations back the pattern on show is. */
  readonly shown: number;
  readonly deadEnd: DeadEnd | null;
  /** What the search is doing, or did last. */
  readonly step: 'further' | 'fewer' | 'surroundings';
}

const NOTHING_YET: GoingBackState = {
  subject: null,
  margin: FIRST_MARGIN,
  ancestors: [],
  shown: 0,
  deadEnd: null,
  step: 'further',
};

export function createGoingBack(editor: Editor, activity: Activity) {
  const { playback, messages } = editor;
  const state = createStore(() => NOTHING_YET);

  /** Finds out whether the lack of a parent is only for want of room. */
  async function examineDeadEnd(subject: SolveSubject, signal: AbortSignal): Promise<void> {
    state.setState({ step: 'surroundings' });
    const questions = [
      // A Garden of Eden has no parent wherever it stands, so a board's edges must play no part in that proof.
      [surroundingsQuestion('parent', { ...subject, board: PLANE }, 0), 'Garden of Eden'],
      [surroundingsQuestion('parent', subject, state.getState().margin), 'of any size'],
    ] as const;
    for (const [question, deadEnd] of questions) {
      const request = { question, aim: 'one' } as const;
      if ((await searchInWorkers(editor, request, { signal })).isProved) return state.setState({ deadEnd });
    }
  }

  /** Resolves with whether it has gone back one more generation. */
  async function goFurther(subject: SolveSubject, signal: AbortSignal, patienceMs?: number): Promise<boolean> {
    const { ancestors, margin } = state.getState();
    const generations = ancestors.length + 1;
    const question = parentQuestion(subject, generations, margin);
    state.setState({ step: 'further' });
    const { solutions, isProved } = await searchInWorkers(editor, { question, aim: 'one' }, { signal, patienceMs });
    const solution = solutions.at(0);
    if (solution) state.setState({ ancestors: [...ancestors, { solution, isFewest: false }], shown: generations });
    if (isProved) state.setState({ deadEnd: 'within the margin' });
    if (isProved && generations === 1) await examineDeadEnd(subject, signal);
    return solution !== undefined;
  }

  async function findFewer(subject: SolveSubject, signal: AbortSignal): Promise<void> {
    const { ancestors, shown, margin } = state.getState();
    const ancestor = ancestors.at(shown - 1);
    if (!ancestor || ancestor.isFewest) return;
    const keep = (solution: Solution, isFewest = false) =>
      state.setState({ ancestors: ancestors.with(shown - 1, { solution, isFewest }) });
    state.setState({ step: 'fewer' });
    const { solutions, isProved } = await searchInWorkers(
      editor,
      { question: parentQuestion(subject, shown, margin), aim: 'fewest', known: [ancestor.solution] },
      { signal, patienceMs: FEWER_PATIENCE_MS, onSolution: keep },
    );
    keep(solutions[solutions.length - 1], isProved);
  }

  /** Goes back for as long as that is quick, and then looks for fewer cells. */
  async function goOn(subject: SolveSubject, signal: AbortSignal): Promise<void> {
    let hasGoneBack = await goFurther(subject, signal);
    while (hasGoneBack && state.getState().ancestors.length < AUTOMATIC_GENERATIONS) {
      hasGoneBack = await goFurther(subject, signal, AUTOMATIC_PATIENCE_MS).catch((error: unknown) => {
        // Nobody asked for this generation, so its being past the size limit is no failure.
        if (error instanceof PatternError) return false;
        throw error;
      });
    }
    await findFewer(subject, signal);
  }

  function runOnSubject(work: (subject: SolveSubject, signal: AbortSignal) => Promise<void>): void {
    const { subject } = state.getState();
    if (subject) void activity.run('before', (signal) => work(subject, signal));
  }

  return {
    state,
    forget: () => state.setState(NOTHING_YET),

    start(this: void): void {
      void activity.run('before', async (signal) => {
        state.setState(NOTHING_YET);
        const subject = await readSubject(editor, signal);
        state.setState({ subject });
        await goOn(subject, signal);
      });
    },

    goFurther(this: void): void {
      runOnSubject(async (subject, signal) => {
        await goFurther(subject, signal);
        await findFewer(subject, signal);
      });
    },

    findFewer: () => runOnSubject(findFewer),

    /** Shows the pattern of another generation, and looks for fewer cells there. */
    show(shown: number): void {
      activity.stop();
      state.setState({ shown });
      runOnSubject(findFewer);
    },

    widen(this: void): void {
      runOnSubject(async (subject, signal) => {
        const { margin, ancestors } = state.getState();
        // This throws if the wider box is too large, and what has been proved then stands.
        parentQuestion(subject, ancestors.length + 1, margin + MARGIN_STEP);
        const unproved = ancestors.map(({ solution }) => ({ solution, isFewest: false }));
        state.setState({ margin: margin + MARGIN_STEP, ancestors: unproved, deadEnd: null });
        await goOn(subject, signal);
      });
    },

    async take(this: void): Promise<void> {
      const { subject, ancestors, shown, margin } = state.getState();
      if (!subject || shown === 0) return;
      const back = countOf(shown, 'generation');
      const answer = { cells: ancestors[shown - 1].solution.phases[0], name: `${back} back` };
      if (!(await takeAnswer(editor, subject, answer))) return;
      state.setState(NOTHING_YET);
      const { changes } = editor.board;
      const caution = hasOthersNear(subject, margin, shown) ? '. Other cells nearby may change what happens' : '';
      messages.toast(`Went back ${back}${caution}`, {
        label: shown === 1 ? 'Step forward' : `Step ${shown} forward`,
        run: () => messages.attempt(playback.stepBy(BigInt(shown))),
        isStillValid: () => editor.board.changes === changes,
      });
    },
  };
}

export type GoingBack = ReturnType<typeof createGoingBack>;
