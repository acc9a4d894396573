import type { Point, Rect } from '../../life/geometry/geometry.ts';
import type { Board } from '../../life/topology/board.ts';
import { resolveCell } from '../../life/topology/resolve.ts';

/** The cells of one search lie within this distance of each other. */
const KEY_SPAN = 2 ** 16;

/** A number for a cell in a generation, which no other cell of the same search has. */
export const cellKey = ({ x, y }: Point, generation = 0): number =>
  (generation * KEY_SPAN + (y & (KEY_SPAN - 1))) * KEY_SPAN + (x & (KEY_SPAN - 1));

export const keysOfPhases = (phases: readonly (readonly Point[])[]): Set<number> =>
  new Set(phases.flatMap((cells, generation) => cells.map((cell) => cellKey(cell, generation))));

/** The cells of a board that a rectangle covers, row by row, each once. */
export function cellsInRect({ x, y, width, height }: Rect, board: Board): Point[] {
  const cells = new Map<number, Point>();
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) {
      const cell = resolveCell({ x: column, y: row }, board);
      if (cell) cells.set(cellKey(cell), cell);
    }
  }
  return [...cells.values()];
}
