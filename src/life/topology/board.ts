import { clamp, modulo } from '../bits.ts';
import { intersect, type Point, type Rect } from '../geometry/geometry.ts';
import { crop, union } from '../pattern/combine.ts';
import { EMPTY, translate, type Pattern } from '../pattern/pattern.ts';

export const MAX_BOARD_SIDE = 16_384;

/** Its top-left cell is (0, 0). */
export interface BoundedBoard {
  readonly kind: 'bounded';
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
}

export type Board = BoundedBoard | { readonly kind: 'plane' };

export const PLANE: Board = { kind: 'plane' };

export const boardRect = ({ width, height }: BoundedBoard): Rect => ({ x: 0, y: 0, width, height });

export const sameBoard = (a: Board, b: Board): boolean =>
  a.kind === 'plane' || b.kind === 'plane'
    ? a.kind === b.kind
    : a.width === b.width && a.height === b.height && a.wrap === b.wrap;

export const clipToBoard = (cells: Pattern, board: Board): Pattern =>
  board.kind === 'plane' ? cells : crop(cells, boardRect(board));

export const nearestOnBoard = ({ x, y }: Point, board: Board): Point =>
  board.kind === 'plane' ? { x, y } : { x: clamp(x, 0, board.width - 1), y: clamp(y, 0, board.height - 1) };

/** The part of a rectangle that lies on the board, and how far it moved to get there. */
export interface Portion {
  readonly rect: Rect;
  readonly dx: number;
  readonly dy: number;
}

/** Where a rectangle falls on a board. Across wrapped edges that is up to four places, and never twice the same. */
export function portionsOf(rect: Rect, board: Board): Portion[] {
  if (board.kind === 'plane') return [{ rect, dx: 0, dy: 0 }];
  const { width, height } = board;
  const shifts = (start: number, side: number) =>
    board.wrap ? [modulo(start, side) - start, modulo(start, side) - start - side] : [0];
  // A rectangle larger than a wrapped board would lie over itself, so only its middle is taken.
  const middle = (axis: 'x' | 'y', length: number, side: number) =>
    rect[axis] + (board.wrap ? Math.max(0, Math.floor((length - side) / 2)) : 0);
  const [x, y] = [middle('x', rect.width, width), middle('y', rect.height, height)];
  const taken = board.wrap ? intersect(rect, { x, y, width, height }) : rect;
  return shifts(x, width)
    .flatMap((dx) =>
      shifts(y, height).map((dy) => ({
        rect: intersect({ ...taken, x: x + dx, y: y + dy }, boardRect(board)),
        dx,
        dy,
      })),
    )
    .filter(({ rect: part }) => part.width > 0 && part.height > 0);
}

/** Puts cells that lie within `frame` on a board: round wrapped edges, and cut off at dead ones. */
export const landOn = (cells: Pattern, frame: Rect, board: Board): Pattern =>
  portionsOf(frame, board).reduce((all, { rect, dx, dy }) => union(all, crop(translate(cells, dx, dy), rect)), EMPTY);
