// The questions that can be put to the solver, as plain data, and the functions that check and make them.
import { grow, intersect, rectAround, type Point, type Rect, type Size } from '../../life/geometry/geometry.ts';
import type { Rule } from '../../life/rules/rule.ts';
import { areaOf, liesOnBoard, PLANE, type Board } from '../../life/topology/board.ts';
import type { Identity } from '../census/describe.ts';
import { refuseIf, whyBoardIsUnsolvable, whyRuleIsUnsolvable, whyTooLargeToSolve } from './solvable.ts';

interface QuestionBase {
  readonly rule: Rule;
  readonly board: Board;
  /** Every generation of an answer lies in this box. On a torus it may reach past an edge. */
  readonly box: Rect;
  /** The generations of an answer, which are followed by the wanted cells or by its own first generation again. */
  readonly generations: number;
  /** If this is given, only the cells in it must come out right. The answer may make anything around it. */
  readonly window?: Rect;
}

/** Asks for cells that become exactly `cells`. */
export interface ParentQuestion extends QuestionBase {
  readonly kind: 'parent';
  readonly cells: readonly Point[];
}

/** Asks for a still life that has all of `cells`, or with `mayRemove` as many of them as it can. */
export interface StillQuestion extends QuestionBase {
  readonly kind: 'still';
  readonly cells: readonly Point[];
  readonly mayRemove?: boolean;
}

/** A cell that must be alive, or dead, in one generation. */
export interface CellConstraint extends Point {
  readonly generation: number;
  readonly alive: boolean;
}

/** Asks for cells that first come back after `generations`, moved by (dx, dy). The box has its corner at (0, 0). */
export interface PeriodicQuestion extends QuestionBase {
  readonly kind: 'periodic';
  readonly dx: number;
  readonly dy: number;
  /** A name that `searchSymmetryCalled` gives. */
  readonly symmetry: string;
  readonly constraints: readonly CellConstraint[];
  /** Rules out an oscillator whose every cell has a shorter period, such as a period 2 beside a period 3. */
  readonly needsCellOfFullPeriod?: boolean;
}

export type Question = ParentQuestion | StillQuestion | PeriodicQuestion;

/** An answer, as its live cells in each generation. */
export interface Solution {
  readonly phases: readonly (readonly Point[])[];
  /** What an oscillator or a spaceship is, in a search for all of them. */
  readonly identity?: Identity;
}

/** Some live cells, of which there is at least one, and how they run. */
export interface SolveTarget {
  readonly cells: readonly Point[];
  readonly rule: Rule;
  readonly board: Board;
}

/** A rectangle cut off at a board's dead edges, and no longer than one lap of its wrapped ones. */
export function boxOnBoard(rect: Rect, board: Board): Rect {
  const area = areaOf(board);
  if (!area) return rect;
  const wraps = board.kind === 'bounded' ? board.wrap : board.strip?.wrap;
  if (!wraps) return intersect(rect, area);
  return {
    ...rect,
    ...(rect.width >= area.width && { x: area.x, width: area.width }),
    ...(rect.height >= area.height && { y: area.y, height: area.height }),
  };
}

/** Throws a `PatternError` if a search in this box cannot be made. */
export function checkSolvable({ rule, board }: Omit<SolveTarget, 'cells'>, box: Size, generations: number): void {
  refuseIf(whyRuleIsUnsolvable(rule) ?? whyBoardIsUnsolvable(board) ?? whyTooLargeToSolve(box, generations));
}

function questionAround(target: SolveTarget, margin: number, generations: number) {
  const box = boxOnBoard(grow(rectAround(target.cells), margin), target.board);
  checkSolvable(target, box, generations);
  // Edges that the search cannot reach make no difference, and on the plane it can use symmetry.
  const isClearOfEdges = liesOnBoard(grow(box, 1), target.board);
  return { cells: target.cells, rule: target.rule, board: isClearOfEdges ? PLANE : target.board, box, generations };
}

export const parentQuestion = (target: SolveTarget, generations: number, margin: number): ParentQuestion => ({
  kind: 'parent',
  ...questionAround(target, margin, generations),
});

export const stillQuestion = (target: SolveTarget, margin: number): StillQuestion => ({
  kind: 'still',
  ...questionAround(target, margin, 1),
});

/**
 * Asks only about the target's box, grown by `padding`, and lets anything at all lie around that. If there is still no
 * answer, there is none of any size. A target with no such parent, and no padding, is a Garden of Eden.
 */
export function surroundingsQuestion(
  kind: 'parent' | 'still',
  { cells, rule, board }: SolveTarget,
  padding: number,
): Question {
  const window = boxOnBoard(grow(rectAround(cells), padding), board);
  return { kind, cells, rule, board, window, box: boxOnBoard(grow(window, 1), board), generations: 1 };
}

export type PeriodicRequest = Size & Omit<PeriodicQuestion, 'kind' | 'board' | 'box' | 'window'>;

export function periodicQuestion({ width, height, ...rest }: PeriodicRequest): PeriodicQuestion {
  const question = { ...rest, kind: 'periodic', board: PLANE, box: { x: 0, y: 0, width, height } } as const;
  checkSolvable(question, question.box, question.generations);
  return question;
}
