// The neighbourhoods of Larger than Life, as a weight for each offset from a cell.
import type { LargerParts, NamedNeighbourhood } from './definition.ts';

interface NeighbourhoodShape {
  /** Whether an offset is a neighbour. It is called only within the range, and never for (0, 0). */
  readonly has: (dx: number, dy: number, range: number) => boolean;
  /** The number of neighbours, worked out without visiting up to a million of them. */
  readonly size: (range: number) => number;
}

function disc(radiusSquared: (range: number) => number): NeighbourhoodShape {
  return {
    has: (dx, dy, range) => dx * dx + dy * dy <= radiusSquared(range),
    size(range) {
      let quarter = 0;
      for (let dy = 0; dy <= range; dy++) quarter += Math.floor(Math.sqrt(radiusSquared(range) - dy * dy));
      return 4 * quarter;
    },
  };
}

const { abs } = Math;

/** The shape that each letter names. `G` (Gaussian) has weights, so `weightsInRange` handles it. */
const SHAPES: Record<Exclude<NamedNeighbourhood, 'G'>, NeighbourhoodShape> = {
  M: { has: () => true, size: (r) => 4 * r * (r + 1) },
  N: { has: (dx, dy, r) => abs(dx) + abs(dy) <= r, size: (r) => 2 * r * (r + 1) },
  C: disc((r) => r * r + r),
  2: disc((r) => r * r),
  B: { has: (dx, dy) => ((dx + dy) & 1) === 1, size: (r) => 2 * r * (r + 1) },
  D: { has: (dx, dy) => ((dx + dy) & 1) === 0, size: (r) => 2 * r * (r + 1) },
  '+': { has: (dx, dy) => dx === 0 || dy === 0, size: (r) => 4 * r },
  X: { has: (dx, dy) => abs(dx) === abs(dy), size: (r) => 4 * r },
  '*': { has: (dx, dy) => dx === 0 || dy === 0 || abs(dx) === abs(dy), size: (r) => 8 * r },
  '#': { has: (dx, dy) => abs(dx) === 1 || abs(dy) === 1, size: (r) => 8 * r },
  H: { has: (dx, dy, r) => abs(dx - dy) <= r, size: (r) => 3 * r * (r + 1) },
  A: { has: (dx, dy) => dx === 0 || dy === 0 || dx === dy, size: (r) => 6 * r },
  3: { has: (dx, dy) => (dx === 0 && dy < 0) || (dy === 0 && dx < 0) || (dx === dy && dx > 0), size: (r) => 3 * r },
};

export const isNamedNeighbourhood = (letter: string): letter is NamedNeighbourhood =>
  letter === 'G' || Object.hasOwn(SHAPES, letter);

type Weights = (dx: number, dy: number) => number;

function weightsInRange({ neighbourhood, range, countsSelf, digits }: LargerParts): Weights {
  const side = 2 * range + 1;
  const self = Number(countsSelf);
  const placeOf = (dx: number, dy: number) => (dy + range) * side + dx + range;
  if (neighbourhood === 'G')
    return (dx, dy) => (range + 1 - abs(dx)) * (range + 1 - abs(dy)) + (dx === 0 && dy === 0 ? self : 0);
  if (neighbourhood === 'W') {
    const length = digits.length / side ** 2;
    // Each weight is one or two hex digits, whose top bit is its sign.
    const signBit = 16 ** length / 2;
    return (dx, dy) => {
      const at = placeOf(dx, dy) * length;
      const value = parseInt(digits.slice(at, at + length), 16);
      return value < signBit ? value : signBit - value;
    };
  }
  const middle = placeOf(0, 0);
  const isListed = (dx: number, dy: number) => {
    const bit = placeOf(dx, dy) - Number(placeOf(dx, dy) > middle);
    return (parseInt(digits[bit >> 2], 16) & (8 >> (bit & 3))) !== 0;
  };
  const has = neighbourhood === '@' ? isListed : SHAPES[neighbourhood].has;
  return (dx, dy) => (dx === 0 && dy === 0 ? self : Number(has(dx, dy, range)));
}

/** Returns a function from any offset to its weight, which is 0 for a non-neighbour. (0, 0) is the cell itself. */
export function weightsOf(rule: LargerParts): Weights {
  const weightAt = weightsInRange(rule);
  return (dx, dy) => (abs(dx) > rule.range || abs(dy) > rule.range ? 0 : weightAt(dx, dy));
}

export const stateWeightOf = ({ stateWeights }: LargerParts, state: number): number =>
  stateWeights[state] ?? Number(state === 1);

/** The sum of the weights above zero, and the sum of those below. */
function weightSums(rule: LargerParts): [positive: number, negative: number] {
  const { neighbourhood, range, countsSelf } = rule;
  if (neighbourhood === 'G') return [(range + 1) ** 4 + Number(countsSelf), 0];
  if (isNamedNeighbourhood(neighbourhood)) return [SHAPES[neighbourhood].size(range) + Number(countsSelf), 0];
  const weightAt = weightsInRange(rule);
  const sums: [number, number] = [0, 0];
  for (let dy = -range; dy <= range; dy++) {
    for (let dx = -range; dx <= range; dx++) {
      const weight = weightAt(dx, dy);
      sums[Number(weight < 0)] += weight;
    }
  }
  return sums;
}

/** The lowest and the highest neighbour count that are possible. */
export function countLimits(rule: LargerParts): { least: number; most: number } {
  const [positive, negative] = weightSums(rule);
  const heaviestState = Math.max(1, ...rule.stateWeights);
  return { least: negative * heaviestState, most: positive * heaviestState };
}

/** The neighbour count when every cell is in the same state. */
export function uniformCount(rule: LargerParts, state: number): number {
  const [positive, negative] = weightSums(rule);
  return (positive + negative) * stateWeightOf(rule, state);
}
