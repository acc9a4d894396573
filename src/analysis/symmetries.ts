import type { Point } from '../life/geometry/geometry.ts';
import { isNamedNeighbourhood, weightsOf } from '../life/rules/larger/neighbourhoods.ts';
import { HEXAGONAL, SELF, type LargerRule, type LifeLikeRule, type Rule } from '../life/rules/rule.ts';

export type Orientation = (point: Point) => Point;

/** The eight turns and reflections of the square grid. */
export const ORIENTATIONS: readonly Orientation[] = [
  (point) => point,
  ({ x, y }) => ({ x: -x, y: -y }),
  ({ x, y }) => ({ x: y, y: x }),
  ({ x, y }) => ({ x: -y, y: -x }),
  ({ x, y }) => ({ x: -x, y }),
  ({ x, y }) => ({ x, y: -y }),
  ({ x, y }) => ({ x: -y, y: x }),
  ({ x, y }) => ({ x: y, y: -x }),
];

const thirdOfTurn: Orientation = ({ x, y }) => ({ x: -y, y: x - y });

/** The twelve of the hexagonal grid: the first four of `ORIENTATIONS`, each turned by thirds. */
const hexagonalOrientations = (): Orientation[] =>
  ORIENTATIONS.slice(0, 4).flatMap((orient): Orientation[] => [
    orient,
    (point) => thirdOfTurn(orient(point)),
    (point) => thirdOfTurn(thirdOfTurn(orient(point))),
  ]);

/** A named neighbourhood has the same symmetries at this range as at any greater one. */
const SYMMETRY_TEST_RANGE = 4;

function keepsTable({ table, hexagonal }: LifeLikeRule, orient: Orientation): boolean {
  const seen = hexagonal ? HEXAGONAL | SELF : 511;
  const moved = Array.from({ length: 9 }, (_, bit) => {
    const { x, y } = orient({ x: (bit % 3) - 1, y: Math.floor(bit / 3) - 1 });
    return (seen >> bit) & 1 ? 1 << (y * 3 + x + 4) : 0;
  });
  return table.every((next, code) => next === table[moved.reduce((sum, to, bit) => sum + ((code >> bit) & 1) * to, 0)]);
}

function keepsWeights(rule: LargerRule, orient: Orientation): boolean {
  const range = isNamedNeighbourhood(rule.neighbourhood) ? Math.min(rule.range, SYMMETRY_TEST_RANGE) : rule.range;
  const weightAt = weightsOf({ ...rule, range });
  for (let y = -range; y <= range; y++) {
    for (let x = -range; x <= range; x++) {
      const to = orient({ x, y });
      if (weightAt(x, y) !== weightAt(to.x, to.y)) return false;
    }
  }
  return true;
}

const CACHE = new WeakMap<Rule, readonly Orientation[]>();

/**
 * The turns and reflections that leave a rule unchanged. A rule file may have 256^9 cases, too many to check, so for
 * one this gives all that its grid allows, and the caller must try each on the object in hand.
 */
export function symmetriesOf(rule: Rule): readonly Orientation[] {
  const symmetries =
    CACHE.get(rule) ??
    (rule.hexagonal ? hexagonalOrientations() : ORIENTATIONS).filter(
      (orient) =>
        rule.family === 'table' || (rule.family === 'larger' ? keepsWeights(rule, orient) : keepsTable(rule, orient)),
    );
  CACHE.set(rule, symmetries);
  return symmetries;
}
