// Hensel notation: the letters that tell apart the ways in which live neighbours can stand around a cell.

/** The eight directions, clockwise from north. `RING_BITS` has each one's bit in a rule's 9-bit code. */
const RING = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
const RING_BITS = [1, 2, 5, 8, 7, 6, 3, 0];

/**
 * For each neighbour count, one example arrangement of each letter. Counts above four use the letters of their dead
 * cells.
 */
const ARRANGEMENTS: readonly Readonly<Record<string, string>>[] = [
  {},
  { c: 'NE', e: 'N' },
  { a: 'N NE', c: 'NE SE', e: 'N E', i: 'N S', k: 'N SE', n: 'NE SW' },
  {
    a: 'N NE E',
    c: 'NE SE SW',
    e: 'N E S',
    i: 'NE E SE',
    j: 'N E SE',
    k: 'N E SW',
    n: 'N NE SE',
    q: 'N NE SW',
    r: 'N NE S',
    y: 'N SE SW',
  },
  {
    a: 'N NE E SE',
    c: 'NE SE SW NW',
    e: 'N E S W',
    i: 'N NE SE S',
    j: 'N E S SW',
    k: 'N E SE SW',
    n: 'NE E SE SW',
    q: 'N NE E SW',
    r: 'N NE E S',
    t: 'N SE S SW',
    w: 'NE E S SW',
    y: 'N NE SE SW',
    z: 'N NE S SW',
  },
];

/** The letters that a neighbour count can have, in alphabetical order. Counts 0 and 8 have none. */
export const lettersFor = (count: number): string[] => Object.keys(ARRANGEMENTS[Math.min(count, 8 - count)]);

/** The neighbour codes of every rotation and reflection of one lettered arrangement. */
export function codesFor(count: number, letter: string): number[] {
  const listed = ARRANGEMENTS[Math.min(count, 8 - count)][letter].split(' ');
  const live = RING.flatMap((direction, place) => (listed.includes(direction) === count <= 4 ? [place] : []));
  return [0, 2, 4, 6].flatMap((turn) =>
    [1, -1].map((mirror) => live.reduce((code, place) => code | (1 << RING_BITS[(place * mirror + turn) & 7]), 0)),
  );
}
