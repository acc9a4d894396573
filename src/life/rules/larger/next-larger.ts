// Steps Larger than Life without an engine: one cell, or a plain grid of states.
import type { LargerRule } from '../rule.ts';
import { includesCount } from './intervals.ts';
import { weightsOf, stateWeightOf } from './neighbourhoods.ts';
import { stepPlanFor } from './step-plan.ts';
import { RowSweep } from './sweep.ts';

type StateLookup = (dx: number, dy: number) => number;

/** The next state of a cell that does not survive: the next dying state, or 0 after the last. */
const nextDyingState = (rule: LargerRule, state: number): number => (state + 1 < rule.states ? state + 1 : 0);

/** The weighted neighbour count that decides a cell's birth or survival. */
export function largerCount(rule: LargerRule, stateAt: StateLookup): number {
  const weightAt = weightsOf(rule);
  let count = 0;
  for (let dy = -rule.range; dy <= rule.range; dy++) {
    for (let dx = -rule.range; dx <= rule.range; dx++) {
      const weight = weightAt(dx, dy);
      if (weight !== 0) count += weight * stateWeightOf(rule, stateAt(dx, dy));
    }
  }
  return count;
}

/** A cell's next state. It takes and gives real states, so under B0 the caller must invert the stored ones. */
export function largerNext(rule: LargerRule, stateAt: StateLookup): number {
  const state = stateAt(0, 0);
  if (state === 0) return Number(includesCount(rule.birth, largerCount(rule, stateAt)));
  return state === 1 && includesCount(rule.survival, largerCount(rule, stateAt)) ? 1 : nextDyingState(rule, state);
}

/** Steps a grid of stored states at `generation`. The result lacks a border as wide as the rule's range. */
export function stepLargerGrid(
  rule: LargerRule,
  grid: Uint8Array,
  width: number,
  height: number,
  generation: bigint,
): Uint8Array {
  const { range } = rule;
  const columns = Math.max(0, width - 2 * range);
  const next = new Uint8Array(columns * Math.max(0, height - 2 * range));
  if (next.length === 0) return next;
  // The next state, indexed by the present state times 4 plus the two bits from `RowSweep.writeVerdicts`.
  const outcomes = Uint8Array.from({ length: rule.states * 4 }, (_, i) => {
    const state = i >> 2;
    if (state < 2 && (i >> state) & 1) return 1;
    return state === 0 ? 0 : nextDyingState(rule, state);
  });
  const sweep = new RowSweep(stepPlanFor(rule, generation), width, height);
  const verdicts = new Uint8Array(columns);
  for (let y = 0, to = 0; y < height; y++) {
    sweep.add(grid, y * width);
    if (y < 2 * range) continue;
    sweep.writeVerdicts(verdicts);
    const from = (y - range) * width + range;
    for (let x = 0; x < columns; x++) next[to++] = outcomes[grid[from + x] * 4 + verdicts[x]];
  }
  return next;
}
