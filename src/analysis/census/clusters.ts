import { modulo } from '../../life/bits.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { PLANE, type Board } from '../../life/topology/board.ts';

/** Cells this close share a neighbour, so they can affect each other at once. */
export const INFLUENCE = 2;

/** Finds things by cell. On a wrapped board, coordinates beyond an edge mean the cell on the far side. */
export class CellMap<T> {
  private readonly rows = new Map<number, Map<number, T>>();
  private readonly torus: { width: number; height: number } | null;

  constructor(board: Board = PLANE) {
    this.torus = board.kind === 'bounded' && board.wrap ? board : null;
  }

  get(x: number, y: number): T | undefined {
    const { torus } = this;
    return torus ? this.rows.get(modulo(y, torus.height))?.get(modulo(x, torus.width)) : this.rows.get(y)?.get(x);
  }

  set({ x, y }: Point, value: T): void {
    const { torus } = this;
    const row = torus ? modulo(y, torus.height) : y;
    this.rows.set(row, (this.rows.get(row) ?? new Map<number, T>()).set(torus ? modulo(x, torus.width) : x, value));
  }
}

/**
 * Groups cells that lie within `reach` of one another. A group that crosses a wrapped edge comes out whole,
 * with some coordinates beyond the edge. It yields null now and then, so that a caller can pause.
 */
export function* eachCluster(cells: readonly Point[], reach: number, board?: Board): Generator<Point[] | null> {
  const waiting = new CellMap<boolean>(board);
  for (const [count, cell] of cells.entries()) {
    waiting.set(cell, true);
    if (count % 1024 === 0) yield null;
  }
  for (const seed of cells) {
    if (!waiting.get(seed.x, seed.y)) continue;
    waiting.set(seed, false);
    const group = [seed];
    for (let i = 0; i < group.length; i++) {
      const { x, y } = group[i];
      for (let dy = -reach; dy <= reach; dy++) {
        for (let dx = -reach; dx <= reach; dx++) {
          if (!waiting.get(x + dx, y + dy)) continue;
          group.push({ x: x + dx, y: y + dy });
          waiting.set(group[group.length - 1], false);
        }
      }
      if (i % 256 === 255) yield null;
    }
    yield group;
  }
}

export const clusters = (cells: readonly Point[], reach: number, board?: Board): Point[][] =>
  [...eachCluster(cells, reach, board)].filter((group) => group !== null);
