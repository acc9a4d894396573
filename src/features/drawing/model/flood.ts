// Finds the connected cells of one state, a span at a time.
import type { Point } from '../../../life/geometry/geometry.ts';
import type { View } from '../../../life/geometry/raster.ts';
import type { Board } from '../../../life/topology/board.ts';
import { resolveCell } from '../../../life/topology/resolve.ts';
import { MOST_DRAWN_CELLS, type CellSpan } from './spans.ts';

/** A part of the board with one sample for each cell, in which 0 is empty. */
export interface SampledCells {
  readonly view: View;
  readonly samples: Uint8Array;
}

export interface FloodRequest {
  readonly cells: SampledCells;
  /** The cells that the flood may enter, with at most one span for each row. All are in `cells` and on the board. */
  readonly bounds: readonly CellSpan[];
  /** The first cell, which must be within the bounds. */
  readonly start: Point;
  readonly board: Board;
  readonly hexagonal: boolean;
  /** Whether to give up as soon as the area turns out not to be enclosed. */
  readonly onlyIfEnclosed?: boolean;
}

export interface FloodedArea {
  /** The search ends as soon as these have more than `MOST_DRAWN_CELLS`, which is too many to fill. */
  readonly spans: readonly CellSpan[];
  /** False if the area touches a cell of the board that is outside the bounds. */
  readonly isEnclosed: boolean;
}

const NO_CELL = -1;

/**
 * The area spreads between cells that share a side, also across edges that are joined. Square cells that are not empty
 * also connect at a corner, unless both cells beside that corner are taken. So a diagonal line holds a fill, and can
 * itself be filled whole.
 */
export function flood({ cells, bounds, start, board, hexagonal, onlyIfEnclosed }: FloodRequest): FloodedArea {
  const { view, samples } = cells;
  const { columns, rows } = view;
  // All positions below are relative to the view's corner. A row without a span has its left beyond its right.
  const lefts = new Int32Array(rows).fill(1);
  const rights = new Int32Array(rows);
  for (const { y, left, right } of bounds) {
    lefts[y - view.y] = left - view.x;
    rights[y - view.y] = right - view.x;
  }
  const startIndex = (start.y - view.y) * columns + start.x - view.x;
  const wanted = samples[startIndex];
  const isTaken = new Uint8Array(columns * rows);
  const pending = [startIndex];
  const spans: CellSpan[] = [];
  let cellCount = 0;
  let isEnclosed = true;

  const isInBounds = (x: number, y: number) => y >= 0 && y < rows && x >= lefts[y] && x <= rights[y];
  const isFree = (index: number) => index !== NO_CELL && samples[index] === wanted && isTaken[index] === 0;

  /** The index of the cell at a position, which may lie across a joined edge. */
  function indexAt(x: number, y: number): number {
    if (isInBounds(x, y)) return y * columns + x;
    const cell = resolveCell({ x: x + view.x, y: y + view.y }, board);
    if (!cell) return NO_CELL;
    if (isInBounds(cell.x - view.x, cell.y - view.y)) return (cell.y - view.y) * columns + cell.x - view.x;
    isEnclosed = false;
    return NO_CELL;
  }

  function queueCell(x: number, y: number): void {
    const index = indexAt(x, y);
    if (isFree(index)) pending.push(index);
  }

  /** Queues the free cells of a part of a row. Of several that are side by side within the bounds, one is enough. */
  function queueRow(left: number, right: number, y: number): void {
    const hasRow = y >= 0 && y < rows;
    const first = hasRow ? Math.max(left, lefts[y]) : right + 1;
    const last = hasRow ? Math.min(right, rights[y]) : right;
    for (let x = left; x < first && x <= right; x++) queueCell(x, y);
    for (let x = Math.max(left, last + 1); x <= right; x++) queueCell(x, y);
    let wasFree = false;
    for (let index = y * columns + first, end = y * columns + last; index <= end; index++) {
      const isNowFree = samples[index] === wanted && isTaken[index] === 0;
      if (isNowFree && !wasFree) pending.push(index);
      wasFree = isNowFree;
    }
  }

  function queueAcrossCorner(x: number, y: number, dx: number, dy: number): void {
    const hasGap = samples[indexAt(x + dx, y)] === 0 || samples[indexAt(x, y + dy)] === 0;
    if (hasGap) queueCell(x + dx, y + dy);
  }

  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    if (!isFree(index)) continue;
    const y = Math.floor(index / columns);
    const rowStart = y * columns;
    let left = index - rowStart;
    let right = left;
    while (left > lefts[y] && isFree(rowStart + left - 1)) left--;
    while (right < rights[y] && isFree(rowStart + right + 1)) right++;
    isTaken.fill(1, rowStart + left, rowStart + right + 1);
    spans.push({ y: y + view.y, left: left + view.x, right: right + view.x });

    queueCell(left - 1, y);
    queueCell(right + 1, y);
    // A hexagon also shares a side with the cells to its north-west and south-east.
    queueRow(hexagonal ? left - 1 : left, right, y - 1);
    queueRow(left, hexagonal ? right + 1 : right, y + 1);
    if (wanted !== 0 && !hexagonal) {
      queueAcrossCorner(left, y, -1, -1);
      queueAcrossCorner(left, y, -1, 1);
      queueAcrossCorner(right, y, 1, -1);
      queueAcrossCorner(right, y, 1, 1);
    }
    cellCount += right - left + 1;
    if (cellCount > MOST_DRAWN_CELLS || (onlyIfEnclosed && !isEnclosed)) break;
  }
  return { spans, isEnclosed };
}
