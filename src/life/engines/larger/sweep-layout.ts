// Lays out the scratch memory in which the Wasm kernel for Larger than Life counts a window. Addresses count bytes.
import type { StepPlan } from '../../rules/larger/step-plan.ts';

/** The widest range that `sweepSquares` handles. */
const MAX_SQUARES_RANGE = 63;

/** The bytes that a sum needs: 2, 4 or 8. */
export function sumBytesOf({ sumLimits: [lowest, highest] }: StepPlan): number {
  if (highest - lowest < 2 ** 16) return 2;
  return highest - lowest < 2 ** 32 ? 4 : 8;
}

/**
 * The byte addresses of the parts of the scratch memory. All from `pasts` to the second row of `weights` must start as
 * 0.
 */
export function layoutFor(plan: StepPlan, width: number, height: number, start: number) {
  const sumBytes = sumBytesOf(plan);
  const sums = start + (plan.taps.length / 3) * 8;
  const births = sums + plan.sums.length * 8;
  const survivals = births + plan.accepted[0].length * 8;
  const listsEnd = survivals + plan.accepted[1].length * 8;
  const pasts = (listsEnd + 63) & -64;
  // A running sum looks back at most two rows, and keeps the present row after those.
  const pastBytes = 3 * width * sumBytes;
  const row = pasts + (hasSquares(plan) ? 0 : plan.sums.length * pastBytes);
  const weights = row + width * sumBytes + 64;
  return {
    taps: start,
    sums,
    births,
    survivals,
    listsEnd,
    pasts,
    pastBytes,
    row,
    weights,
    end: weights + width * (1 + (hasSquares(plan) ? Math.min(height, 2 * plan.range + 3) : height)),
  };
}

export const hasSquares = ({ isSquare, range }: StepPlan): boolean => isSquare && range <= MAX_SQUARES_RANGE;
