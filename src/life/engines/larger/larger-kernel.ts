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

export type TileCode = {
  readonly [Name in 'copyCells' | 'applyVerdicts' | 'ageCells' | 'outlineTile']: InMemory<(typeof tiles)[Name]>;
};

/** The inner loops of Larger than Life, and the memory that they work in. */
export interface LargerKernel {
  readonly code: TileCode;
  /** `grow` replaces this array. */
  words: Int32Array;
  /** Grows the memory to this many words. Throws a `RangeError` if the device has too little. */
  grow(words: number): void;
  scratchWords(plan: StepPlan, stride: number, height: number): number;
  /** Fills in the window's verdicts. */
  computeVerdicts(plan: StepPlan, window: LargerWindow): Job;
}

/** This much work takes about a third of a millisecond in SIMD. */
const WORK_BETWEEN_YIELDS = 2 ** 22;

export const rowsBetweenYields = ({ taps, sums, accepted }: StepPlan, width: number): number =>
  Math.ceil(
    WORK_BETWEEN_YIELDS / width / (taps.length / 3 + 4 * sums.length + accepted[0].length + accepted[1].length),
  );
