import type { LargerRule } from '../rule.ts';
import { includesCount } from './intervals.ts';
import { weightsOf, worthOf } from './neighbourhoods.ts';
import { planFor } from './plan.ts';
import { Sweep } from './sweep.ts';

type StateAt = (dx: number, dy: number) => number;

const aged = (rule: LargerRule, state: number): number => (state + 1 < rule.states ? state + 1 : 0);

/** The weighted count that the rule looks up. */
export function largerCount(rule: LargerRule, stateAt: StateAt): number {
  const weightAt = weightsOf(rule);
  let count = 0;
  for (let dy = -rule.range; dy <= rule.range; dy++) {
    for (let dx = -rule.range; dx <= rule.range; dx++) {
      const weight = weightAt(dx, dy);
      if (weight !== 0) count += weight * worthOf(rule, stateAt(dx, dy));
    }
  }
  return count;
}

/** A cell's next state. These are real states: under B0 the caller inverts them. */
export function largerNext(rule: LargerRule, stateAt: StateAt): number {
  const state = stateAt(0, 0);
  if (state === 0) return Number(includesCount(rule.birth, largerCount(rule, stateAt)));
  return state === 1 && includesCount(rule.survival, largerCount(rule, stateAt)) ? 1 : aged(rule, state);
}

/** Takes stored states at `generation`, and returns the next ones for all but a border as wide as the range. */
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
  // The next state, by the present one and the sweep's verdict.
  const outcomes = Uint8Array.from({ length: rule.states * 4 }, (_, i) => {
    const state = i >> 2;
    return state < 2 && (i >> state) & 1 ? 1 : state && aged(rule, state);
  });
  const sweep = new Sweep(planFor(rule, generation), width, height);
  const verdicts = new Uint8Array(columns);
  for (let y = 0, to = 0; y < height; y++) {
    sweep.add(grid, y * width);
    if (y < 2 * range) continue;
    sweep.judge(verdicts);
    const from = (y - range) * width + range;
    for (let x = 0; x < columns; x++) next[to++] = outcomes[grid[from + x] * 4 + verdicts[x]];
  }
  return next;
}
