// Signals for facts about a 3 × 3 block that are cheap to compute, and that rules tend to depend on.
import { countBits } from '../../../bits.ts';
import type { CircuitBuilder } from '../circuit-builder.ts';
import { ZERO, type Signal } from '../circuit.ts';

/** The nine cells, in the order of a rule's code. A row is shifted once for the rows above and below it. */
export const cellsAround = (c: CircuitBuilder, alive: Signal): Signal[] =>
  [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1].map((dx) => (dy === 0 ? c.beside(c.inRow(alive, 0), dx) : c.inRow(c.beside(alive, dx), dy))),
  );

/** The ones and twos digits of the sum of up to three signals. */
function add(c: CircuitBuilder, [first = ZERO, second = ZERO, third = ZERO]: readonly Signal[]): Signal[] {
  const partial = c.xor(first, second);
  return [c.xor(partial, third), c.or(c.and(first, second), c.and(partial, third))];
}

/** The ones and twos digits of the sum of those cells of a row whose bits are in `columns`. */
const rowSum = (c: CircuitBuilder, row: Signal, columns: number): Signal[] =>
  add(
    c,
    [-1, 1, 0].flatMap((dx) => ((columns >> (dx + 1)) & 1 ? c.beside(row, dx) : [])),
  );

/** The cell, and the binary digits of its number of live neighbours. Each row's sums serve the rows around it too. */
export function counts(c: CircuitBuilder, alive: Signal, neighbours: number): Signal[] {
  const self = c.inRow(alive, 0);
  const sumIn = (dy: number) => rowSum(c, alive, neighbours >> (3 * dy + 3)).map((digit) => c.inRow(digit, dy));
  const above = sumIn(-1);
  const below = sumIn(1);
  // Where the other rows have no use for the sum of the two side cells, it is cheaper to work it out in place.
  const beside = countBits(neighbours & 7) === 3 ? sumIn(0) : rowSum(c, self, neighbours >> 3);
  const [ones, carry] = add(c, [above[0], below[0], beside[0]]);
  const outer = add(c, [above[1], below[1]]);
  const inner = add(c, [beside[1], carry]);
  const [twos, carryOfTwos] = add(c, [outer[0], inner[0]]);
  const fours = c.or(c.xor(outer[1], inner[1]), carryOfTwos);
  return [self, ones, twos, fours, c.and(outer[1], inner[1])];
}

/**
 * Signals that tell how many of four cells are alive and, if two are, whether they face each other. The first two cells
 * are opposite each other, and so are the last two.
 */
function arrangement(c: CircuitBuilder, cells: readonly Signal[]): Signal[] {
  const [half, both] = add(c, cells.slice(0, 2));
  const [otherHalf, otherBoth] = add(c, cells.slice(2));
  const anyHalf = c.or(half, otherHalf);
  const anyBoth = c.or(both, otherBoth);
  return [...add(c, [half, otherHalf]), anyHalf, anyBoth, c.and(both, otherBoth), c.or(anyHalf, anyBoth)];
}

/** Features that no turn or mirror changes. With `counts` they tell all of Hensel's letters apart. */
export function shapes(c: CircuitBuilder, alive: Signal): Signal[] {
  const [nw, n, ne, w, , e, sw, s, se] = cellsAround(c, alive);
  const [pair1, pair2] = rowSum(c, alive, 0b101);
  const outerRows = (signal: Signal) => [c.inRow(signal, -1), c.inRow(signal, 1)];
  const sides = [c.and(nw, w), c.and(ne, e), c.and(sw, w), c.and(se, e)];
  const oddlyManyTouch = [...outerRows(c.and(pair1, alive)), ...sides].reduce((a, b) => c.xor(a, b));
  const hasFullSide = c.or(...outerRows(c.and(pair2, alive)), c.and(sides[0], sw), c.and(sides[1], se));
  const hasFullCorner = c.or(c.and(n, c.or(sides[0], sides[1])), c.and(s, c.or(sides[2], sides[3])));
  return [
    ...arrangement(c, [n, s, w, e]),
    ...arrangement(c, [nw, se, ne, sw]),
    oddlyManyTouch,
    hasFullSide,
    hasFullCorner,
  ];
}
