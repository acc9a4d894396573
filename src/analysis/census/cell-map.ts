import { modulo } from '../../life/bits.ts';
import type { Point, Size } from '../../life/geometry/geometry.ts';
import { plainTorus, PLANE, type Board } from '../../life/topology/board.ts';

/** The distance after which a board wraps, on each axis that does so without a twist. */
export function wrapSizeOf(board: Board): Partial<Size> {
  const strip = board.kind === 'plane' && board.strip?.wrap ? board.strip : null;
  return strip ? { [strip.axis === 'x' ? 'width' : 'height']: strip.size } : (plainTorus(board) ?? {});
}

/**
 * A map keyed by cell. Where a board wraps without a twist, coordinates beyond an edge mean the cell on the far side.
 */
export class CellMap<T> {
  private readonly rows = new Map<number, Map<number, T>>();
  private readonly width: number;
  private readonly height: number;

  constructor(board: Board = PLANE) {
    const { width = 0, height = 0 } = wrapSizeOf(board);
    this.width = width;
    this.height = height;
  }

  get(x: number, y: number): T | undefined {
    const { width, height } = this;
    return this.rows.get(height ? modulo(y, height) : y)?.get(width ? modulo(x, width) : x);
  }

  set({ x, y }: Point, value: T): void {
    const { width, height } = this;
    const row = height ? modulo(y, height) : y;
    this.rows.set(row, (this.rows.get(row) ?? new Map<number, T>()).set(width ? modulo(x, width) : x, value));
  }
}
