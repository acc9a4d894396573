// The small patterns that constructions are made of, placed for a dot whose top left cell is (0, 0).
import type { Point } from '../../life/geometry/geometry.ts';

function cellsFromRows(left: number, top: number, rows: readonly string[]): Point[] {
  return rows.flatMap((row, y) =>
    row.split('').flatMap((sign, x) => (sign === '#' ? { x: left + x, y: top + y } : [])),
  );
}

export const BLOCK = cellsFromRows(0, 0, ['##', '##']);

/** Of the six right-angle collisions that leave a block, only this one clears a block five cells to its left. */
const GLIDER_FROM_LEFT = cellsFromRows(-9, 10, ['###', '..#', '.#.']);
const GLIDER_FROM_RIGHT = cellsFromRows(6, 7, ['###', '#..', '.#.']);

/** The two gliders that leave `BLOCK`, each moved back along its path by `distance` cells. */
export const gliderPairAt = (distance: number): Point[] => [
  ...GLIDER_FROM_LEFT.map(({ x, y }) => ({ x: x - distance, y: y + distance })),
  ...GLIDER_FROM_RIGHT.map(({ x, y }) => ({ x: x + distance, y: y + distance })),
];

/** A lightweight spaceship that flies to the left. */
export const SHIP = cellsFromRows(0, 0, ['.#..#', '#....', '#...#', '####.']);
