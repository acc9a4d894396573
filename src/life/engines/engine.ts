import type { Raster } from '../geometry/raster.ts';
import type { Kernels } from '../kernel/kernel.ts';
import type { Pattern } from '../pattern/pattern.ts';

/** Runs one set of cells under one rule. Between calls, readers always see a whole generation. */
export interface Engine {
  /**
   * Advances by at most `limit` generations, and returns how many passed. It stops early when `timeUp` says so,
   * perhaps with none done, and carries on from there when called again. Throws `RunLimitError`.
   */
  advance(limit: bigint, timeUp: () => boolean): bigint;
  population(): bigint;
  draw(raster: Raster): void;
  snapshot(): Pattern;
}

export interface Resources {
  readonly kernels: Kernels;
  readonly budgetBytes: number;
  /** Milliseconds on any steady clock. */
  readonly now: () => number;
}

export const DEFAULT_BUDGET_BYTES = 2 ** 30;
