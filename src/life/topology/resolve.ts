import { modulo } from '../bits.ts';
import { contains, type Point } from '../geometry/geometry.ts';
import { boardRect, nearestOnBoard, type Board, type BoundedBoard, type Twist } from './board.ts';

/** Where a position just outside a twisted board leads, before it is taken modulo the board's size. */
function acrossTwist(cell: Point, board: BoundedBoard, twist: Twist): Point {
  const { width, height } = board;
  const { x, y } = cell;
  const beyondX = Math.floor(x / width);
  const beyondY = Math.floor(y / height);
  const nearest = nearestOnBoard(cell, board);
  switch (twist.kind) {
    case 'shift':
      return twist.axis === 'x' ? { x: x + beyondY * twist.by, y } : { x, y: y + beyondX * twist.by };
    case 'klein':
      if (twist.axis === 'x') return beyondY ? { x: width - 1 - twist.by - x, y } : cell;
      return beyondX ? { x, y: height - 1 - twist.by - y } : cell;
    case 'cross':
      if (beyondX && beyondY) return nearest;
      return beyondY ? { x: width - 1 - x, y } : { x, y: height - 1 - y };
    case 'sphere':
      return beyondX && beyondY ? nearest : { x: nearest.y, y: nearest.x };
  }
}

/**
 * The board's cell that a position refers to after wrapping, or null beyond a dead edge. Across a twisted edge the
 * result is defined only one cell deep.
 */
export function resolveCell(cell: Point, board: Board): Point | null {
  if (board.kind === 'plane') {
    const { strip } = board;
    if (!strip) return cell;
    const within = modulo(cell[strip.axis], strip.size);
    return strip.wrap || within === cell[strip.axis] ? { ...cell, [strip.axis]: within } : null;
  }
  if (contains(boardRect(board), cell)) return cell;
  if (!board.wrap) return null;
  const { x, y } = board.twist ? acrossTwist(cell, board, board.twist) : cell;
  return { x: modulo(x, board.width), y: modulo(y, board.height) };
}
