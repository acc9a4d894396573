import { cellsOf } from '../pattern/measure.ts';
import type { Scene } from '../scene.ts';
import type { Board } from './board.ts';

/** Parts of a pattern this many cells apart may still need each other, as a gun and its blocks do. */
const MAX_GAP_IN_OBJECT = 12;
const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const;

/**
 * Whether enlarging a wrapped board to `grown` could split an object that lies across an edge. Growing is taken to be
 * safe only if the edge runs through the widest band of empty rows or columns, and that band is wider than
 * `MAX_GAP_IN_OBJECT`.
 */
export function wouldSplitAtSeam({ cells, board }: Scene, grown: Board): boolean {
  if (board.kind === 'plane' || grown.kind === 'plane' || !board.wrap || !cells.root) return false;
  return AXES.some(([axis, side]) => {
    if (grown[side] <= board[side]) return false;
    const lines = [...new Set(cellsOf(cells).map((cell) => cell[axis]))].sort((a, b) => a - b);
    const acrossEdge = lines[0] + board[side] - lines[lines.length - 1];
    return acrossEdge <= MAX_GAP_IN_OBJECT || lines.some((line, i) => i > 0 && line - lines[i - 1] > acrossEdge);
  });
}
