import type { LargerParts, NamedNeighbourhood } from './definition.ts';

interface Shape {
  /** Asked only within the range, and never about the middle. */
  readonly has: (dx: number, dy: number, range: number) => boolean;
  /** How many cells it has, without visiting a million of them. */
  readonly size: (range: number) => number;
}

function disc(radiusSquared: (range: number) => number): Shape {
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

const SHAPES: Record<Exclude<NamedNeighbourhood, 'G'>, Shape> = {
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
    const minus = 16 ** length / 2;
    return (dx, dy) => {
      const at = placeOf(dx, dy) * length;
      const value = parseInt(digits.slice(at, at + length), 16);
      return value < minus ? value : minus - value;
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

/** The weight of the cell at any offset, which is 0 unless it is a neighbour. (0, 0) is the cell's own. */
export function weightsOf(rule: LargerParts): Weights {
  const weightAt = weightsInRange(rule);
  return (dx, dy) => (abs(dx) > rule.range || abs(dy) > rule.range ? 0 : weightAt(dx, dy));
}

export const worthOf = ({ stateWeights }: LargerParts, state: number): number =>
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

/** No count is lower than `least` or higher than `most`. */
export function countLimits(rule: LargerParts): { least: number; most: number } {
  const [positive, negative] = weightSums(rule);
  const worth = Math.max(1, ...rule.stateWeights);
  return { least: negative * worth, most: positive * worth };
}

/** The count where every cell is in one state. */
export function uniformCount(rule: LargerParts, state: number): number {
  const [positive, negative] = weightSums(rule);
  return (positive + negative) * worthOf(rule, state);
}
