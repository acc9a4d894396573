import { clamp, modulo } from '../bits.ts';
import { intersect, sameRect, type Point, type Rect, type Size } from '../geometry/geometry.ts';
import { crop, union } from '../pattern/combine.ts';
import { EMPTY, MAX_LEVEL, translate, type Pattern } from '../pattern/pattern.ts';

export const MAX_BOARD_SIDE = 16_384;

/**
 * How wrapped edges join, if not as on a plain torus. `axis` is the coordinate that changes when something crosses the
 * edges that run along that axis. On a shifted torus the coordinate grows by `by` cells. On a Klein bottle it is
 * mirrored and then falls by `by`, which is 0 or 1.
 */
export type Twist =
  | { readonly kind: 'shift' | 'klein'; readonly axis: 'x' | 'y'; readonly by: number }
  /** A sphere's board is square. */
  | { readonly kind: 'cross' | 'sphere' };

/** A rectangular board whose top-left cell is (0, 0). */
export interface BoundedBoard {
  readonly kind: 'bounded';
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  /** Only a board that wraps can have a twist. */
  readonly twist?: Twist;
}

/** A band of the plane, endless in one direction. On its `axis`, cells are numbered from 0 to below `size`. */
export interface Strip {
  readonly axis: 'x' | 'y';
  readonly size: number;
  readonly wrap: boolean;
}

export type Board = BoundedBoard | { readonly kind: 'plane'; readonly strip?: Strip };

export const PLANE: Board = { kind: 'plane' };

/** A distance further than any pattern reaches. */
const ENDLESS = 2 ** (MAX_LEVEL + 16);

export const boardRect = ({ width, height }: BoundedBoard): Rect => ({ x: 0, y: 0, width, height });

/** The rectangle where cells can be, or null on the open plane. A strip is cut off at `reach` in both directions. */
export function areaOf(board: Board, reach = 2 ** 52): Rect | null {
  if (board.kind === 'bounded') return boardRect(board);
  if (!board.strip) return null;
  const { axis, size } = board.strip;
  return axis === 'x'
    ? { x: 0, y: -reach, width: size, height: 2 * reach }
    : { x: -reach, y: 0, width: 2 * reach, height: size };
}

/** Whether all of a rectangle is on the board, without wrapping. */
export function liesOnBoard(rect: Rect, board: Board): boolean {
  const area = areaOf(board);
  return !area || sameRect(intersect(rect, area), rect);
}

/** Returns the board if it is a torus with no twist, so that shapes cross its edges unchanged. Otherwise null. */
export const plainTorus = (board: Board): BoundedBoard | null =>
  board.kind === 'bounded' && board.wrap && !board.twist ? board : null;

const fieldsOf = (board: Board) =>
  board.kind === 'plane'
    ? [board.strip]
    : [{ width: board.width, height: board.height, wrap: board.wrap }, board.twist];
/** A string that is equal for equal boards, whatever the order of their fields. */
const keyOf = (board: Board) =>
  fieldsOf(board)
    .map((part) =>
      Object.entries(part ?? {})
        .map(String)
        .sort(),
    )
    .join();

export const sameBoard = (a: Board, b: Board): boolean => keyOf(a) === keyOf(b);

export function clipToBoard(cells: Pattern, board: Board): Pattern {
  const area = areaOf(board, ENDLESS);
  return area ? crop(cells, area) : cells;
}

export function nearestOnBoard({ x, y }: Point, board: Board): Point {
  const area = areaOf(board);
  if (!area) return { x, y };
  return { x: clamp(x, area.x, area.x + area.width - 1), y: clamp(y, area.y, area.y + area.height - 1) };
}

/** The part of a rectangle that lies on the board, and the shift (dx, dy) by which it wrapped to get there. */
export interface Portion {
  readonly rect: Rect;
  readonly dx: number;
  readonly dy: number;
}

/**
 * The parts of the board that a rectangle covers. Across edges that wrap without a twist there may be up to four, which
 * never overlap.
 */
export function portionsOf(rect: Rect, board: Board): Portion[] {
  const area = areaOf(board);
  if (!area) return [{ rect, dx: 0, dy: 0 }];
  const along = (axis: 'x' | 'y', side: keyof Size) => {
    const wraps = board.kind === 'plane' ? board.strip?.wrap && board.strip.axis === axis : plainTorus(board);
    if (!wraps) return [{ start: rect[axis], length: rect[side], shift: 0 }];
    // A rectangle larger than a wrapped board would lie over itself, so only its middle is taken.
    const from = rect[axis] + Math.max(0, Math.floor((rect[side] - area[side]) / 2));
    const first = modulo(from, area[side]);
    const length = Math.min(rect[side], area[side]);
    return [first, first - area[side]].map((start) => ({ start, length, shift: start - from }));
  };
  return along('x', 'width')
    .flatMap((across) =>
      along('y', 'height').map((down) => ({
        rect: intersect({ x: across.start, y: down.start, width: across.length, height: down.length }, area),
        dx: across.shift,
        dy: down.shift,
      })),
    )
    .filter(({ rect: part }) => part.width > 0 && part.height > 0);
}

/**
 * Puts cells that lie within `frame` on a board, wrapping them round wrapped edges and cutting them off at dead ones.
 */
export const placeOnBoard = (cells: Pattern, frame: Rect, board: Board): Pattern =>
  portionsOf(frame, board).reduce((all, { rect, dx, dy }) => union(all, crop(translate(cells, dx, dy), rect)), EMPTY);
