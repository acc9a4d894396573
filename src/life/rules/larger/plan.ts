import { backgroundAt, type LargerRule } from '../rule.ts';
import type { Interval } from './definition.ts';
import { clipped, includesCount, shiftIntervals } from './intervals.ts';
import { countLimits, uniformCount, worthOf } from './neighbourhoods.ts';
import { selfShortfall, stencilOf, type Stencil } from './stencil.ts';

/** How to take stored cells one generation on. Its sums are the stencil's, over `worths`, so empty space sums to 0. */
export interface Plan extends Stencil {
  readonly range: number;
  /** Whether the neighbourhood is Moore's, which has shorter ways than its stencil. */
  readonly isSquare: boolean;
  /** For each stored state. */
  readonly worths: Int8Array;
  readonly weighsDying: boolean;
  /** The sums that take stored states 0 and 1 to state 1, or, if `inverts`, those that do not. */
  readonly accepted: readonly [readonly Interval[], readonly Interval[]];
  readonly inverts: boolean;
  /** No sum is lower than the first or higher than the last. */
  readonly sumLimits: Interval;
}

/** Whether a cell in stored state 0 or 1 is in state 1 next. */
export const passes = ({ accepted, inverts }: Plan, state: number, sum: number): boolean =>
  includesCount(accepted[state], sum) !== inverts;

function makePlan(rule: LargerRule, stencil: Stencil, generation: bigint): Plan {
  const background = backgroundAt(rule, generation);
  const worths = Int8Array.from(
    { length: rule.states },
    (_, state) => worthOf(rule, state ^ background) - worthOf(rule, background),
  );
  const { least, most } = countLimits(rule);
  const base = uniformCount(rule, background);
  const acceptedFor = (state: number) =>
    shiftIntervals(
      clipped(state === background ? rule.birth : rule.survival, most),
      -base - selfShortfall(rule) * worths[state],
    );
  return {
    ...stencil,
    range: rule.range,
    isSquare: rule.neighbourhood === 'M',
    worths,
    weighsDying: worths.some((worth, state) => state > 1 && worth !== 0),
    accepted: [acceptedFor(0), acceptedFor(1)],
    inverts: backgroundAt(rule, generation + 1n) === 1,
    sumLimits: [least - base - 1, most - base + 1],
  };
}

const PLANS = new WeakMap<LargerRule, Plan[]>();

export function planFor(rule: LargerRule, generation: bigint): Plan {
  let plans = PLANS.get(rule);
  if (!plans) {
    const stencil = stencilOf(rule);
    PLANS.set(rule, (plans = [0n, 1n].map((parity) => makePlan(rule, stencil, parity))));
  }
  return plans[Number(generation & 1n)];
}
