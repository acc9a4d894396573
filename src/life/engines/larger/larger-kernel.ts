import type { Job } from '../../jobs.ts';
import type * as tiles from '../../kernel/fallback/larger-tiles.ts';
import type { StepPlan } from '../../rules/larger/step-plan.ts';

/** The cells of an area and of a range around it, and room for what becomes of them. Addresses count words. */
export interface Window {
  /** Planes of `height` rows of `stride` words. One plane has only the cells in state 1. More are as in a leaf. */
  readonly cells: number;
  readonly planes: number;
  readonly stride: number;
  readonly height: number;
  /**
   * Two for each word of the area, in reading order: which cells would be in state 1 next if they were in state 0,
   * and which if they were in state 1.
   */
  readonly verdicts: number;
  /** Right after those, the start of `scratchWords` for the kernel's own use. */
  readonly scratch: number;
}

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
  /** Throws a `RangeError` if the device has too little. */
  grow(words: number): void;
  scratchWords(plan: StepPlan, stride: number, height: number): number;
  /** Fills in the window's verdicts. */
  judge(plan: StepPlan, window: Window): Job;
}

/** About a third of a millisecond of SIMD. */
const WORK_BETWEEN_YIELDS = 2 ** 22;

export const rowsBetweenYields = ({ taps, sums, accepted }: StepPlan, width: number): number =>
  Math.ceil(
    WORK_BETWEEN_YIELDS / width / (taps.length / 3 + 4 * sums.length + accepted[0].length + accepted[1].length),
  );
