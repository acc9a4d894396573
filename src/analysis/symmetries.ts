import type { Point } from '../life/geometry/geometry.ts';
import { isNamedNeighbourhood, weightsOf } from '../life/rules/larger/neighbourhoods.ts';
import { HEXAGONAL, SELF, type LargerRule, type LifeLikeRule, type Rule } from '../life/rules/rule.ts';

export type Orientation = (point: Point) => Point;

/** The turns and reflections of squares. */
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

/** Hexagons have the first four of those, each turned by thirds. */
const hexagonalOrientations = (): Orientation[] =>
  ORIENTATIONS.slice(0, 4).flatMap((orient): Orientation[] => [
    orient,
    (point) => thirdOfTurn(orient(point)),
    (point) => thirdOfTurn(thirdOfTurn(orient(point))),
  ]);

/** A neighbourhood that has a letter is as symmetric at this range as at any greater. */
const TELLING_RANGE = 4;

function keepsTable({ table, hexagonal }: LifeLikeRule, orient: Orientation): boolean {
  const seen = hexagonal ? HEXAGONAL | SELF : 511;
  const moved = Array.from({ length: 9 }, (_, bit) => {
    const { x, y } = orient({ x: (bit % 3) - 1, y: Math.floor(bit / 3) - 1 });
    return (seen >> bit) & 1 ? 1 << (y * 3 + x + 4) : 0;
  });
  return table.every((next, code) => next === table[moved.reduce((sum, to, bit) => sum + ((code >> bit) & 1) * to, 0)]);
}

function keepsWeights(rule: LargerRule, orient: Orientation): boolean {
  const range = isNamedNeighbourhood(rule.neighbourhood) ? Math.min(rule.range, TELLING_RANGE) : rule.range;
  const weightAt = weightsOf({ ...rule, range });
  for (let y = -range; y <= range; y++) {
    for (let x = -range; x <= range; x++) {
      const to = orient({ x, y });
      if (weightAt(x, y) !== weightAt(to.x, to.y)) return false;
    }
  }
  return true;
}

const KNOWN = new WeakMap<Rule, readonly Orientation[]>();

/**
 * The turns and reflections that leave a rule as it is. A rule file may have 256^9 cases, so for one of those this is
 * all that its grid allows, and each must be tried on the object in hand.
 */
export function symmetriesOf(rule: Rule): readonly Orientation[] {
  const symmetries =
    KNOWN.get(rule) ??
    (rule.hexagonal ? hexagonalOrientations() : ORIENTATIONS).filter(
      (orient) =>
        rule.family === 'table' || (rule.family === 'larger' ? keepsWeights(rule, orient) : keepsTable(rule, orient)),
    );
  KNOWN.set(rule, symmetries);
  return symmetries;
}
