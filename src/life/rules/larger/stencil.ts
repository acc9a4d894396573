import type { LargerParts } from './definition.ts';
import { weightsOf } from './neighbourhoods.ts';

/** An offset of so many columns to the left and so many rows up. */
type BackOffset = readonly [columns: number, rows: number];

/**
 * A cheap way to compute a neighbourhood's count. Differencing its weights along the directions of its edges leaves
 * only a few non-zero weights, the `taps`, at its corners. Adding up the cells under the taps, and then taking a
 * running sum along each direction in `sums`, undoes the differencing. A square has four taps at any range.
 */
export interface Stencil {
  /** Triples of columns, rows and weight, nearest first. Offsets count back from the neighbourhood's bottom right. */
  readonly taps: Int32Array;
  readonly sums: readonly BackOffset[];
}

/** Taps are added in groups of this many. The last group is padded with taps of weight 0. */
export const TAP_GROUP = 4;

const ACROSS: BackOffset = [1, 0];
const DOWN: BackOffset = [0, 1];
const FALLING: BackOffset = [1, 1];
const RISING: BackOffset = [-1, 1];
const ALTERNATE: BackOffset[] = [
  [2, 0],
  [0, 2],
];

const DIRECTIONS: Record<LargerParts['neighbourhood'], readonly BackOffset[]> = {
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

/** Differencing spreads the weights by at most this many cells. */
const MARGIN = 3;

function tapsOf(weights: Int32Array, side: number): Int32Array {
  const taps: number[] = [];
  for (let at = 0; at < weights.length; at++)
    if (weights[at] !== 0) taps.push((at % side) - MARGIN, Math.floor(at / side), weights[at]);
  while (taps.length === 0 || taps.length % (3 * TAP_GROUP) !== 0) taps.push(0, side, 0);
  return Int32Array.from(taps);
}

/**
 * The part of a cell's own weight that `stencilOf` leaves for its caller to add. The stencil treats the middle like the
 * cells around it, since a hole there would cost as many taps as a whole square.
 */
export const selfWeightCorrection = ({ neighbourhood, countsSelf }: LargerParts): number =>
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
  weights[range * side + range + MARGIN] -= selfWeightCorrection(rule);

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
