// What a puzzle asks of a run, and what a lesson says of one. Times are generations from the start of the run.
import type { Point, Rect } from '../../life/geometry/geometry.ts';
import type { Identity } from '../census/describe.ts';

interface CountRange {
  readonly least?: number;
  readonly most?: number;
}

export type Goal =
  /** The whole pattern first comes back after `period`, in the same place unless it `moves`. */
  | { readonly kind: 'repeats'; readonly period: number; readonly moves?: boolean }
  /** The number of live cells at a time, on the board or `within` a box, is in a range. */
  | ({ readonly kind: 'count'; readonly at: number; readonly within?: Rect } & CountRange)
  | { readonly kind: 'neighbours'; readonly cell: Point; readonly count: number }
  /**
   * At a time the board is exactly these cells, or has them `among` others. With a `name` the cells may be anywhere,
   * and turned any way.
   */
  | {
      readonly kind: 'becomes';
      readonly at: number;
      readonly cells: readonly Point[];
      readonly among?: boolean;
      readonly name?: string;
    }
  /**
   * No cell in the box changes. A run that meets this goal is played only for `shown` generations, if that is given.
   */
  | { readonly kind: 'guards'; readonly until: number; readonly shown?: number; readonly box: Rect }
  /** Every cell of a piece is alive at a time. */
  | { readonly kind: 'survives'; readonly at: number; readonly cells: readonly Point[]; readonly name: string }
  /**
   * The pattern's lifespan is in a range. That is the time from which the population repeats, and the board has only
   * still lifes, oscillators and spaceships.
   */
  | ({ readonly kind: 'lasts' } & CountRange);

/** The kinds of goal that can be derived from a run, which are those that a user's own puzzle may have. */
export type DerivedGoal = Exclude<Goal, { kind: 'neighbours' | 'guards' | 'survives' }>;

/** One cell over one step: whether it `was` alive, its live neighbours, and whether it `is` alive afterwards. */
export interface CellFate extends Point {
  readonly was: boolean;
  readonly neighbours: number;
  readonly is: boolean;
}

/** What a run showed. */
export type Finding =
  | { readonly kind: 'empty' | 'goes-on' }
  /** The population repeats, but the census cannot say what is there. */
  | { readonly kind: 'steady' }
  | { readonly kind: 'settles'; readonly objects: readonly Identity[] }
  | { readonly kind: 'piece'; readonly name: string }
  | { readonly kind: 'repeats'; readonly period: number; readonly moves: boolean }
  | { readonly kind: 'count'; readonly count: number }
  | { readonly kind: 'cell'; readonly fate: CellFate }
  | { readonly kind: 'leaves'; readonly objects: readonly Identity[] };

export interface GoalVerdict {
  /** The first goal that was missed, or else the last. */
  readonly goal: Goal;
  readonly isMet: boolean;
  /** How many generations of the run must be played for the verdict to be seen. */
  readonly at: number;
  readonly finding: Finding;
}
