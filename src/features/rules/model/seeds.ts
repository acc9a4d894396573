// What the gallery's rules start from. A seed suits any size, so that a card's preview and its board show the same.
import type { Cell, Size } from '../../../life/geometry/geometry.ts';
import { patchySoup, randomCells } from '../../../life/pattern/soups.ts';

export type Seed = (size: Size) => Cell[];

const STATES: Readonly<Record<string, number>> = { o: 1, '@': 1, '~': 2, '^': 2, '#': 3 };

const centred = (cells: Cell[], own: Size, { width, height }: Size): Cell[] =>
  cells.map((cell) => ({ ...cell, x: cell.x + ((width - own.width) >> 1), y: cell.y + ((height - own.height) >> 1) }));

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
    const own = { width: 2 * radius + 1, height: 2 * radius + 1 };
    const cells = randomCells(own, seed, (x, y) => (Math.hypot(x - radius, y - radius) <= radius ? density : 0));
    return centred(cells, own, size);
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

/** Single cells, for rules that grow only downwards. */
export const apex: Seed = ({ width }) => [{ x: width >> 1, y: 1 }];
export const corner: Seed = () => [{ x: 2, y: 2 }];

export const BAR = drawn('o'.repeat(20), 'o'.repeat(20));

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

/** A clock of period 12 feeds four wires. The diodes in the first and last let pulses by, and the others face back. */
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
