// Precomputes how to step a Larger than Life rule, once for even generations and once for odd ones.
import { backgroundAt, type LargerRule } from '../rule.ts';
import type { Interval } from './definition.ts';
import { clipIntervals, includesCount, shiftIntervals } from './intervals.ts';
import { countLimits, uniformCount, stateWeightOf } from './neighbourhoods.ts';
import { selfWeightCorrection, stencilOf, type Stencil } from './stencil.ts';

/**
 * What it takes to step stored cells by one generation. A cell's sum is the stencil applied to the `stateWeights` of
 * the cells around it, so empty space sums to 0.
 */
export interface StepPlan extends Stencil {
  readonly range: number;
  /** Whether the neighbourhood is a full square (Moore), which has faster methods than its stencil. */
  readonly isSquare: boolean;
  /** How much a cell in each stored state adds to a sum. */
  readonly stateWeights: Int8Array;
  /** Whether any dying state adds to a sum. */
  readonly weighsDying: boolean;
  /** For stored states 0 and 1, the sums that lead to state 1. With `inverts`, they are the sums that do not. */
  readonly accepted: readonly [readonly Interval[], readonly Interval[]];
  readonly inverts: boolean;
  /** Bounds on every possible sum. */
  readonly sumLimits: Interval;
}

/** Whether a cell in stored state 0 or 1, with this sum, is in state 1 in the next generation. */
export const isAliveNext = ({ accepted, inverts }: StepPlan, state: number, sum: number): boolean =>
  includesCount(accepted[state], sum) !== inverts;

function makePlan(rule: LargerRule, stencil: Stencil, generation: bigint): StepPlan {
  const background = backgroundAt(rule, generation);
  const stateWeights = Int8Array.from(
    { length: rule.states },
    (_, state) => stateWeightOf(rule, state ^ background) - stateWeightOf(rule, background),
  );
  const { least, most } = countLimits(rule);
  const base = uniformCount(rule, background);
  const acceptedFor = (state: number) =>
    shiftIntervals(
      clipIntervals(state === background ? rule.birth : rule.survival, most),
      -base - selfWeightCorrection(rule) * stateWeights[state],
    );
  return {
    ...stencil,
    range: rule.range,
    isSquare: rule.neighbourhood === 'M',
    stateWeights,
    weighsDying: stateWeights.some((weight, state) => state > 1 && weight !== 0),
    accepted: [acceptedFor(0), acceptedFor(1)],
    inverts: backgroundAt(rule, generation + 1n) === 1,
    sumLimits: [least - base - 1, most - base + 1],
  };
}

const PLANS = new WeakMap<LargerRule, StepPlan[]>();

export function stepPlanFor(rule: LargerRule, generation: bigint): StepPlan {
  let plans = PLANS.get(rule);
  if (!plans) {
    const stencil = stencilOf(rule);
    plans = [0n, 1n].map((parity) => makePlan(rule, stencil, parity));
    PLANS.set(rule, plans);
  }
  return plans[Number(generation & 1n)];
}
