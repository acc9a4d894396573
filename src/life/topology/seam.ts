import type { Point } from '../geometry/geometry.ts';
import { crop } from '../pattern/combine.ts';
import { cellsOf } from '../pattern/measure.ts';
import type { Scene } from '../scene.ts';
import { boardRect, type Board } from './board.ts';

/** Cells this near each other are taken for one object, though they may not touch in every phase. */
const REACH = 3;
const AXES = [
  { across: 'x', along: 'y', side: 'width' },
  { across: 'y', along: 'x', side: 'height' },
] as const;

/** Whether growing into another board would part cells that meet across a wrapped edge. */
export function wouldPart({ cells, board }: Scene, grown: Board): boolean {
  if (board.kind === 'plane' || grown.kind === 'plane' || !board.wrap) return false;
  return AXES.some(({ across, along, side }) => {
    if (grown[side] <= board[side]) return false;
    const stripAt = (start: number) => cellsOf(crop(cells, { ...boardRect(board), [across]: start, [side]: REACH }));
    const far = stripAt(board[side] - REACH);
    const gapTo = (near: Point, cell: Point) =>
      Math.max(near[across] + board[side] - cell[across], Math.abs(near[along] - cell[along]));
    return stripAt(0).some((near) => far.some((cell) => gapTo(near, cell) <= REACH));
  });
}
