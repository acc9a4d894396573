import type { Scene } from '../life/scene.ts';

interface ProblemAroundScene {
  scene: Scene;
  /** How far the answer may reach beyond the box round the scene's live cells, in every generation. The default is 2. */
  margin?: number;
  /** Whether to go on until the answer is proved to have the fewest cells. That can take very long. */
  fewest?: boolean;
}

/** Asks for a pattern that becomes exactly `scene`. */
export interface ParentProblem extends ProblemAroundScene {
  kind: 'parent';
  /** The default is 1. */
  generations?: number;
}

/** Asks for a still life that has all the live cells of `scene`. */
export interface StillProblem extends ProblemAroundScene {
  kind: 'still';
}

/** Asks for a pattern that first comes back after `period`, moved by (dx, dy), and until then keeps to a box at (0, 0). */
export interface PeriodicProblem {
  kind: 'periodic';
  width: number;
  height: number;
  period: number;
  dx?: number;
  dy?: number;
  /** A symmetry as apgsearch names it, such as `D2_+1`, or without its last digit. The default, `C1`, allows any. */
  symmetry?: string;
  /** The default is Life. */
  rule?: string;
  /** Cells of the box that must be alive or dead. `generation` is 0 by default. */
  constraints?: Iterable<{ x: number; y: number; alive: boolean; generation?: number }>;
}

export type Problem = ParentProblem | StillProblem | PeriodicProblem;

export interface SolveProgress {
  readonly elapsedMs: number;
  /** The answer with the fewest cells so far, or null while there is none. */
  readonly best: Scene | null;
}

export interface SolveOptions {
  signal?: AbortSignal;
  /** Called a few times a second, and at the end. */
  onProgress?: (progress: SolveProgress) => void;
  /** The most threads to use in Node, the caller's included. Elsewhere there is only the caller's. */
  threads?: number;
}
