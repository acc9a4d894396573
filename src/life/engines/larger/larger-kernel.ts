// What the Larger than Life engine needs from its kernel. wasm-larger.ts and typescript-larger.ts each provide it.
import type { Job } from '../../jobs.ts';
import type * as tiles from '../../kernel/fallback/larger-tiles.ts';
import type { StepPlan } from '../../rules/larger/step-plan.ts';

/** A copy of the cells of an area and of a range around it, with space for the results. Addresses count words. */
export interface LargerWindow {
  /**
   * Planes of `height` rows of `stride` words. A single plane has only the cells in state 1. Several are as in a leaf.
   */
  readonly cells: number;
  readonly planes: number;
  readonly stride: number;
  readonly height: number;
  /**
   * Two words for each word of the area, in reading order: which cells would be in state 1 next if they were in state
   * 0, and which if they were in state 1.
   */
  readonly verdicts: number;
  /** The start of `scratchWords` words for the kernel's own use, right after the verdicts. */
  readonly scratch: number;
}

/** A function's type without its first parameter, the memory. */
type InMemory<F> = F extends (words: Int32Array, ...rest: infer Rest) => infer Result
  ? (...rest: Rest) => Result
  : never;

type TileCode = {
  readonly [Name in 'copyCells' | 'applyVerdicts' | 'ageCells' | 'outlineTile']: InMemory<(typeof tiles)[Name]>;
};

/**
 * Takes the calls that step some areas, in order. It may put them off until `LargerKernel.runLists`, so that a thread
 * can make each list's calls. The calls in one list must not write what those in another use.
 */
export interface CallList extends TileCode {
  /** Whether it has taken enough work that the lists should be run. */
  readonly isFull: boolean;
  fill(from: number, count: number, value: 0 | -1): void;
  /** Fills in the window's verdicts. It yields when the list is full. */
  computeVerdicts(plan: StepPlan, window: LargerWindow): Job;
}

/** The inner loops of Larger than Life, and the memory that they work in. */
export interface LargerKernel {
  /** `grow` replaces this array, and so may `threadsFor` and `runLists`. */
  readonly words: Int32Array;
  /** Grows the memory to this many words. Throws a `RangeError` if the device has too little. */
  grow(words: number): void;
  scratchWords(plan: StepPlan, stride: number, height: number): number;
  /** Does its work at once. */
  readonly outlineTile: TileCode['outlineTile'];
  /** How many lists, up to `most`, would be run at the same time. */
  threadsFor(most: number): number;
  /** Returns the same empty lists each time, and drops any calls that they had. */
  callLists(count: number): readonly CallList[];
  /**
   * Makes the calls that were put off. `allocate` gives the address of so many words to use meanwhile. Returns false if
   * a thread was lost, and any of the calls may be half made.
   */
  runLists(allocate: (words: number) => number): boolean;
  /** Gives back any helper threads. The kernel must not be used afterwards. */
  release(): void;
}

/** This much work takes about a millisecond at most in SIMD. */
export const WORK_BETWEEN_YIELDS = 2 ** 24;

export const workPerCell = ({ taps, sums, accepted }: StepPlan): number =>
  taps.length / 3 + 4 * sums.length + accepted[0].length + accepted[1].length;
