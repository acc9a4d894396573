import { cellsOf } from '../pattern/measure.ts';
import type { Scene } from '../scene.ts';
import type { Board } from './board.ts';

/** Parts this far apart may still need each other, as a gun and its blocks do. */
const REACH = 12;
const AXES = [
  ['x', 'width'],
  ['y', 'height'],
] as const;

/**
 * Whether growing into another board could part something that lies across a wrapped edge. Nothing is taken to lie
 * there only if the edge runs through the widest of the empty bands, and that is wide.
 */
export function wouldSplitAtSeam({ cells, board }: Scene, grown: Board): boolean {
  if (board.kind === 'plane' || grown.kind === 'plane' || !board.wrap || !cells.root) return false;
  return AXES.some(([axis, side]) => {
    if (grown[side] <= board[side]) return false;
    const lines = [...new Set(cellsOf(cells).map((cell) => cell[axis]))].sort((a, b) => a - b);
    const acrossEdge = lines[0] + board[side] - lines[lines.length - 1];
    return acrossEdge <= REACH || lines.some((line, i) => i > 0 && line - lines[i - 1] > acrossEdge);
  });
}
