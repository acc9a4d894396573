// The kinds of random cells that Randomize makes under the gallery's rules. Each suits a board of any size.
import { seededRandom } from '../../../life/bits.ts';
import type { Cell, Point, Size } from '../../../life/geometry/geometry.ts';
import { patternOf, randomPattern } from '../../../life/pattern/builder.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import { patchySoup, randomCells } from '../../../life/pattern/soups.ts';
import { blot, mirrored } from './seeds.ts';

/**
 * Makes cells for an area whose corner is (0, 0), from a random seed. If the area is small, some may lie outside it.
 */
export type RandomStart = (size: Size, seed: number) => Pattern;

const ANT = 2;
const WIREWORLD = { head: 1, tail: 2, wire: 3 };

/**
 * Picks one random place for every `cellsEach` cells, and at least one. They keep `margin` cells from the edges if
 * there is room.
 */
function randomPlaces({ width, height }: Size, seed: number, cellsEach: number, margin: number): Point[] {
  const random = seededRandom(seed);
  const along = (side: number) => {
    const clear = Math.min(margin, side >> 1);
    return clear + Math.floor(random() * (side - 2 * clear));
  };
  const length = Math.max(1, Math.round((width * height) / cellsEach));
  return Array.from({ length }, () => ({ x: along(width), y: along(height) }));
}

const movedBy = (cells: Cell[], by: Point) => cells.map((cell) => ({ ...cell, x: cell.x + by.x, y: cell.y + by.y }));

export const evenSoup =
  (density: number): RandomStart =>
  (size, seed) =>
    randomPattern({ x: 0, y: 0, ...size }, density, seed);

export const patchesFor =
  (range: number): RandomStart =>
  (size, seed) =>
    patternOf(patchySoup(size, range, seed));

/** A disc of soup in the middle, which leaves room around it on a small board. */
export const oneBlot =
  (radius: number, density: number): RandomStart =>
  (size, seed) =>
    patternOf(blot(Math.min(radius, Math.floor(Math.min(size.width, size.height) * 0.4)), density, seed)(size));

/** A square of soup in the middle with eightfold symmetry, 2 × `half` cells across. */
export const kaleidoscope =
  (half: number, density: number): RandomStart =>
  (size, seed) =>
    patternOf(mirrored(half, density, seed)(size));

/** Discs of soup, one for every `cellsEach` cells. */
export const blots =
  (radius: number, density: number, cellsEach: number): RandomStart =>
  (size, seed) =>
    patternOf(
      randomPlaces(size, seed, cellsEach, radius).flatMap((place, i) =>
        movedBy(blot(radius, density, seed + i + 1)({ width: 1, height: 1 }), place),
      ),
    );

/** A soup of squares of two by two cells. */
export const blockSoup =
  (density: number): RandomStart =>
  ({ width, height }, seed) =>
    patternOf(
      randomCells({ width: width >> 1, height: height >> 1 }, seed, () => density).flatMap(({ x, y }) =>
        [0, 1, 2, 3].map((corner) => ({ x: 2 * x + (corner & 1), y: 2 * y + (corner >> 1) })),
      ),
    );

/** Single cells, with room to grow before they reach an edge. */
export const specks: RandomStart = (size, seed) => patternOf(randomPlaces(size, seed, 5000, 20));

/** Single cells in the top row, for rules that grow only downwards. */
export const topSpecks: RandomStart = ({ width }, seed) =>
  patternOf(randomPlaces({ width, height: 1 }, seed, 100, Math.floor(width * 0.4)));

export const ants: RandomStart = (size, seed) =>
  patternOf(randomPlaces(size, seed, 1000, 4).map((place) => ({ ...place, state: ANT })));

/**
 * A ring of wire with one pulse in it. Its corner cells are left out, so that the pulse turns each corner one cell at a
 * time.
 */
function ring(width: number, height: number): Cell[] {
  const pulse = [WIREWORLD.tail, WIREWORLD.head];
  const cells: Cell[] = [];
  for (let x = 1; x < width - 1; x++) {
    cells.push({ x, y: 0, state: pulse[x - 1] ?? WIREWORLD.wire });
    cells.push({ x, y: height - 1, state: WIREWORLD.wire });
  }
  for (let y = 1; y < height - 1; y++)
    cells.push({ x: 0, y, state: WIREWORLD.wire }, { x: width - 1, y, state: WIREWORLD.wire });
  return cells;
}

/** Rings of WireWorld's wire. Where two cross, their pulses mix. */
export const circuits: RandomStart = (size, seed) => {
  const random = seededRandom(seed + 1);
  const side = () => 5 + Math.floor(random() * 12);
  const cells = randomPlaces(size, seed, 250, 8).flatMap(({ x, y }) => {
    const width = side();
    const height = side();
    return movedBy(ring(width, height), { x: x - (width >> 1), y: y - (height >> 1) });
  });
  // A cell that two rings share must have one state.
  return patternOf(new Map(cells.map((cell) => [`${cell.x},${cell.y}`, cell])).values());
};
