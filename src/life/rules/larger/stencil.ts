import type { LargerParts } from './definition.ts';
import { weightsOf } from './neighbourhoods.ts';

/** So many columns to the left and rows up. */
type Step = readonly [columns: number, rows: number];

/**
 * A cheap way to a neighbourhood's count. Differencing its weights along the directions of its edges leaves only a few
 * `taps`, at the corners. Adding up the cells under those, and then taking a running sum along each direction, undoes
 * the differencing. A square has four taps at any range.
 */
export interface Stencil {
  /** Threes of columns, rows and weight, counted back from the square's last cell, the nearest first. */
  readonly taps: Int32Array;
  readonly sums: readonly Step[];
}

/** Taps are added in groups of this many. Some with no weight fill up the last. */
export const TAP_GROUP = 4;

const ACROSS: Step = [1, 0];
const DOWN: Step = [0, 1];
const FALLING: Step = [1, 1];
const RISING: Step = [-1, 1];
const ALTERNATE: Step[] = [
  [2, 0],
  [0, 2],
];

const DIRECTIONS: Record<LargerParts['neighbourhood'], readonly Step[]> = {
  M: [ACROSS, DOWN],
  N: [FALLING, RISING],
  C: [DOWN],
  2: [DOWN],
  B: ALTERNATE,
  D: ALTERNATE,
  '+': [ACROSS, DOWN],
  X: [FALLING, RISING],
  '*': [ACROSS, DOWN, FALLING, RISING],
  '#': [ACROSS, DOWN],
  H: [ACROSS, DOWN, FALLING],
  A: [ACROSS, DOWN, FALLING],
  3: [ACROSS, DOWN, FALLING],
  G: [ACROSS, ACROSS, DOWN, DOWN],
  '@': [DOWN],
  W: [DOWN],
};

/** Differencing spreads the weights by no more than this. */
const MARGIN = 3;

function tapsOf(weights: Int32Array, side: number): Int32Array {
  const taps: number[] = [];
  for (let at = 0; at < weights.length; at++)
    if (weights[at] !== 0) taps.push((at % side) - MARGIN, Math.floor(at / side), weights[at]);
  while (taps.length === 0 || taps.length % (3 * TAP_GROUP) !== 0) taps.push(0, side, 0);
  return Int32Array.from(taps);
}

/** The weight that `stencilOf` leaves to its caller, since a hole in the middle would cost as many taps as a square. */
export const selfShortfall = ({ neighbourhood, countsSelf }: LargerParts): number =>
  neighbourhood === 'W' || neighbourhood === '@'
    ? 0
    : Number(countsSelf) - Number(neighbourhood !== 'G' && neighbourhood !== 'B' && neighbourhood !== '#');

export function stencilOf(rule: LargerParts): Stencil {
  const { range } = rule;
  const side = 2 * range + 1 + 2 * MARGIN;
  const weightAt = weightsOf(rule);
  const weights = new Int32Array(side * side);
  for (let row = 0; row <= 2 * range; row++)
    for (let column = 0; column <= 2 * range; column++)
      weights[row * side + column + MARGIN] = weightAt(range - column, range - row);
  weights[range * side + range + MARGIN] -= selfShortfall(rule);

  const sums = DIRECTIONS[rule.neighbourhood];
  const cells = weights.reduce((count, weight) => count + Number(weight !== 0), 0);
  const differenced = weights.slice();
  for (const [columns, rows] of sums)
    for (let at = weights.length - 1, back = rows * side + columns; at >= back; at--)
      differenced[at] -= differenced[at - back];
  const taps = tapsOf(differenced, side);
  // A running sum takes about as long as a group of taps.
  return taps.length / 3 + sums.length * TAP_GROUP < cells ? { taps, sums } : { taps: tapsOf(weights, side), sums: [] };
}
