// Lessons and puzzles, as data.
import type { CellFate, Goal } from '../../../analysis/goals/goal.ts';
import type { Mark } from '../../../life/annotations.ts';
import type { Point, Rect } from '../../../life/geometry/geometry.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { Board } from '../../../life/topology/board.ts';

/** A board to begin from. By default it is Life on the plane. */
export interface BoardSetup {
  readonly cells: readonly Point[];
  readonly view: Rect;
  /** The view while it runs, if it outgrows the first. */
  readonly outcome?: Rect;
  readonly rule?: Rule;
  readonly board?: Board;
  readonly marks?: readonly Mark[];
}

interface StepBase extends BoardSetup {
  readonly ask: string;
  /** Said once it has been seen. */
  readonly after?: string;
}

export interface Choice {
  readonly text: string;
  /** It is right if the board meets this. */
  readonly claim: Goal;
  readonly reply: string;
}

interface PredictionBase extends StepBase {
  /** The generations that are run after the guess. */
  readonly watch?: number;
}

/** A guess among a few answers. One that is `about` a cell is answered before the run, with that cell's Why. */
export interface ChooseStep extends PredictionBase {
  readonly kind: 'choose';
  readonly choices: readonly Choice[];
  readonly about?: Point;
}

/** A guess that is made by pointing at a cell. Any with such a fate is right. */
export interface PointStep extends PredictionBase {
  readonly kind: 'point';
  readonly wanted: Pick<CellFate, 'was'> & Partial<Pick<CellFate, 'is' | 'neighbours'>>;
}

interface ChallengeBase extends StepBase {
  readonly area: Rect;
  readonly goals: readonly Goal[];
  readonly hint: string;
  /** What the hint also switches on. With `isHelped`, that is on from the start. */
  readonly aid?: 'why' | 'forecast';
  readonly isHelped?: true;
}

/** Up to `budget` cells may be added in the area, or taken from it if it `erases`. */
export interface DrawStep extends ChallengeBase {
  readonly kind: 'draw';
  readonly budget: number;
  readonly erases?: boolean;
  readonly answer?: readonly Point[];
}

/** One piece, which is no part of `cells`, may be moved and turned within the area. */
export interface PlaceStep extends ChallengeBase {
  readonly kind: 'place';
  readonly name: string;
  readonly piece: readonly Point[];
  readonly answer: readonly Point[];
  /** The piece must be whole at this generation, wherever it was put. */
  readonly survivesUntil?: number;
}

export type Challenge = DrawStep | PlaceStep;
export type LessonStep = ChooseStep | PointStep | Challenge;

export interface Lesson {
  /** Its address and its key in the stored progress, so it never changes. */
  readonly id: string;
  /** A question, which gives nothing away. */
  readonly title: string;
  readonly steps: readonly LessonStep[];
  readonly idea: { readonly name: string; readonly text: string };
}

export type Puzzle = Challenge & { readonly id: string; readonly title: string };

/** All that is asked of an answer, which is the cells that the person has drawn or placed. */
export function goalsFor(step: Challenge, own: readonly Point[]): readonly Goal[] {
  if (step.kind === 'draw' || step.survivesUntil === undefined) return step.goals;
  return [...step.goals, { kind: 'survives', at: step.survivesUntil, cells: own, name: step.name }];
}

export const startOf = (step: LessonStep): readonly Point[] =>
  step.kind === 'place' ? [...step.cells, ...step.piece] : step.cells;
