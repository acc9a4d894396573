// What a puzzle asks of a run, and what a lesson says of one. Times are counted from the start of the run.
import type { Point, Rect } from '../../life/geometry/geometry.ts';
import type { Identity } from '../census/describe.ts';

interface Range {
  readonly least?: number;
  readonly most?: number;
}

export type Goal =
  /** All of it first comes back after `period`, in its place unless it `moves`. */
  | { readonly kind: 'repeats'; readonly period: number; readonly moves?: boolean }
  /** The live cells at a time, on the board or `within` a box. */
  | ({ readonly kind: 'count'; readonly at: number; readonly within?: Rect } & Range)
  | { readonly kind: 'neighbours'; readonly cell: Point; readonly count: number }
  /**
   * The board is exactly these cells at a time, or has them `among` others. With a `name` they may be anywhere, and
   * turned any way.
   */
  | {
      readonly kind: 'becomes';
      readonly at: number;
      readonly cells: readonly Point[];
      readonly among?: boolean;
      readonly name?: string;
    }
  /** No cell in the box changes. A run that meets this is watched only for `shown` generations, if that is given. */
  | { readonly kind: 'guards'; readonly until: number; readonly shown?: number; readonly box: Rect }
  /** Every cell of a piece is alive at a time. */
  | { readonly kind: 'survives'; readonly at: number; readonly cells: readonly Point[]; readonly name: string }
  /** The time from which the population repeats, and the board has only still lifes, oscillators and spaceships. */
  | ({ readonly kind: 'lasts' } & Range);

/** The kinds that can be read off a run, and so that a person's own puzzle may have. */
export type DerivedGoal = Exclude<Goal, { kind: 'neighbours' | 'guards' | 'survives' }>;

/** One cell over one step. */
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
  /** How long the run must be watched to see it. */
  readonly at: number;
  readonly finding: Finding;
}
