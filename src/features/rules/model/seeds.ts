// The patterns that the gallery's demos start from. Each suits a board of any size, so that a card's preview and its
// board can use the same one.
import type { Cell, Size } from '../../../life/geometry/geometry.ts';
import { patchySoup, randomCells } from '../../../life/pattern/soups.ts';

/**
 * Makes a starting pattern for a board of some size. A parameter called `seed` in this file is a random seed instead.
 */
export type Seed = (size: Size) => Cell[];

const STATES: Readonly<Record<string, number>> = { o: 1, '@': 1, '~': 2, '^': 2, '#': 3 };

/** Moves a pattern whose size is `patternSize` to the middle of a board. */
const centred = (cells: Cell[], patternSize: Size, { width, height }: Size): Cell[] =>
  cells.map((cell) => ({
    ...cell,
    x: cell.x + ((width - patternSize.width) >> 1),
    y: cell.y + ((height - patternSize.height) >> 1),
  }));

export const soup =
  (density: number, seed = 1): Seed =>
  (size) =>
    randomCells(size, seed, () => density);

export const patches =
  (range: number, seed = 1): Seed =>
  (size) =>
    patchySoup(size, range, seed);

/** A disc of soup in the middle. */
export const blot =
  (radius: number, density: number, seed = 1): Seed =>
  (size) => {
    const patternSize = { width: 2 * radius + 1, height: 2 * radius + 1 };
    const cells = randomCells(patternSize, seed, (x, y) =>
      Math.hypot(x - radius, y - radius) <= radius ? density : 0,
    );
    return centred(cells, patternSize, size);
  };

/** A square of soup in the middle, with the symmetry of a kaleidoscope. */
export const mirrored =
  (half: number, density: number, seed = 1): Seed =>
  (size) => {
    const eighth = randomCells({ width: half, height: half }, seed, (x, y) => (x <= y ? density : 0));
    const quarter = eighth.flatMap(({ x, y }) => [{ x, y }, ...(x === y ? [] : [{ x: y, y: x }])]);
    const places = (offset: number) => [half + offset, half - 1 - offset];
    const cells = quarter.flatMap((cell) => places(cell.x).flatMap((x) => places(cell.y).map((y) => ({ x, y }))));
    return centred(cells, { width: 2 * half, height: 2 * half }, size);
  };

/** A picture in the middle: `o` is alive, `^` is an ant, and `@`, `~` and `#` are WireWorld's head, tail and wire. */
export const drawn =
  (...rows: string[]): Seed =>
  (size) => {
    const cells = rows.flatMap((row, y) =>
      row.split('').flatMap((mark, x) => (mark in STATES ? [{ x, y, state: STATES[mark] }] : [])),
    );
    return centred(cells, { width: Math.max(...rows.map(({ length }) => length)), height: rows.length }, size);
  };

/** One cell at the top, for rules that grow only downwards. */
export const apex: Seed = ({ width }) => [{ x: width >> 1, y: 1 }];
/** One cell in the top left corner, for rules that grow only to the south-east. */
export const corner: Seed = () => [{ x: 2, y: 2 }];

export const BAR = drawn('o'.repeat(20), 'o'.repeat(20));

/** Five T-shaped spaceships of the rule tlife. */
export const SQUADRON = drawn(
  'ooo.............ooo',
  '.o...............o.',
  '',
  '....ooo.....ooo',
  '.....o.......o.',
  '',
  '',
  '........ooo',
  '.........o.',
);

export const FACE = drawn('.o...o.', '.o...o.', '.......', 'o.....o', '.o...o.', '..ooo..');

/**
 * A WireWorld clock of period 12 that feeds four wires. The diodes in the first and last let pulses by, and the others
 * block them.
 */
export const CLOCK_AND_DIODES = drawn(
  '......................####...####.',
  '.............##......#....#.#....#',
  '.........#####.######.....#.#....#',
  '........#....##...........#.#....#',
  '........#.................#.#....#',
  '........#........##.......#.#....#',
  '........#########.#####....#.....#',
  '........#........##..............#',
  '.~@##...#.........................',
  '#....####.........................',
  '#....#..#.........................',
  '.####...#........##..............#',
  '........#########.#####....#.....#',
  '........#........##.......#.#....#',
  '........#.................#.#....#',
  '........#....##...........#.#....#',
  '.........#####.######.....#.#....#',
  '.............##......#....#.#....#',
  '......................####...####.',
);
