// The types that lessons and puzzles are written in. A lesson is a list of steps, and a puzzle is a single step.
import type { CellFate, Goal } from '../../../analysis/goals/goal.ts';
import type { Mark } from '../../../life/annotations.ts';
import type { Point, Rect } from '../../../life/geometry/geometry.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { Board } from '../../../life/topology/board.ts';

/** The board that a step begins on. By default it runs Life on the plane. */
export interface BoardSetup {
  readonly cells: readonly Point[];
  /** The cells that are in view at the start. */
  readonly view: Rect;
  /** The cells that are in view during the run, for a pattern that outgrows `view`. */
  readonly outcome?: Rect;
  readonly rule?: Rule;
  readonly board?: Board;
  readonly marks?: readonly Mark[];
}

interface StepBase extends BoardSetup {
  /** The question or task. */
  readonly ask: string;
  /** The closing sentence, shown when the run is over or the challenge is solved. */
  readonly after?: string;
}

export interface Choice {
  readonly text: string;
  /** The choice is right if the board meets this goal. */
  readonly claim: Goal;
  /** What the user is told after making this choice. */
  readonly reply: string;
}

interface PredictionBase extends StepBase {
  /** How many generations are run after the guess. */
  readonly watch?: number;
}

/** A multiple-choice question. */
export interface ChooseStep extends PredictionBase {
  readonly kind: 'choose';
  readonly choices: readonly Choice[];
  /** The cell that the question is about. The reply then comes before the run, with that cell's neighbours counted. */
  readonly about?: Point;
}

/** A question that is answered by tapping a cell. Any cell whose fate matches `wanted` is right. */
export interface PointStep extends PredictionBase {
  readonly kind: 'point';
  readonly wanted: Pick<CellFate, 'was'> & Partial<Pick<CellFate, 'is' | 'neighbours'>>;
}

interface ChallengeBase extends StepBase {
  /** The blue box, which is the only part of the board that the user may change. */
  readonly area: Rect;
  readonly goals: readonly Goal[];
  readonly hint: string;
  /** The tool that asking for the hint switches on. */
  readonly aid?: 'why' | 'forecast';
  /** Whether the step begins as if the hint had been asked for, so that its forecast is on from the start. */
  readonly isHelped?: true;
}

/** A challenge in which up to `budget` cells may be added in the area, or removed from it if `erases` is set. */
export interface DrawStep extends ChallengeBase {
  readonly kind: 'draw';
  readonly budget: number;
  readonly erases?: boolean;
  /** The cells that "Show me" changes. A shared puzzle has no answer. */
  readonly answer?: readonly Point[];
}

/** A challenge in which one piece may be moved and turned within the area. `cells` does not include the piece. */
export interface PlaceStep extends ChallengeBase {
  readonly kind: 'place';
  /** What sentences call the piece, such as "glider". */
  readonly name: string;
  readonly piece: readonly Point[];
  /** The piece where "Show me" puts it. */
  readonly answer: readonly Point[];
  /** The piece must be whole at this generation, wherever it was put. */
  readonly survivesUntil?: number;
}

/** A step that is solved by changing the board, and not by guessing. */
export type Challenge = DrawStep | PlaceStep;
export type LessonStep = ChooseStep | PointStep | Challenge;

export interface Lesson {
  /** The lesson's address, and its key in the stored progress. It must never change. */
  readonly id: string;
  /** The title is a question, so that the list of lessons gives no answer away. */
  readonly title: string;
  readonly steps: readonly LessonStep[];
  /** What the lesson teaches, shown after its last step. */
  readonly idea: { readonly name: string; readonly text: string };
}

export type Puzzle = Challenge & { readonly id: string; readonly title: string };

/** All the goals that an answer must meet. `userCells` are the cells that the user has drawn or placed. */
export function goalsFor(step: Challenge, userCells: readonly Point[]): readonly Goal[] {
  if (step.kind === 'draw' || step.survivesUntil === undefined) return step.goals;
  return [...step.goals, { kind: 'survives', at: step.survivesUntil, cells: userCells, name: step.name }];
}

/** The live cells that a step begins with. */
export const startOf = (step: LessonStep): readonly Point[] =>
  step.kind === 'place' ? [...step.cells, ...step.piece] : step.cells;
