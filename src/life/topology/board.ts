import { clamp, modulo } from '../bits.ts';
import { intersect, type Point, type Rect, type Size } from '../geometry/geometry.ts';
import { crop, union } from '../pattern/combine.ts';
import { EMPTY, MAX_LEVEL, translate, type Pattern } from '../pattern/pattern.ts';

export const MAX_BOARD_SIDE = 16_384;

/**
 * How wrapped edges join, if not as on a plain torus. `axis` is the coordinate that changes for something that crosses
 * the edges along it: it grows `by` some cells on a shifted torus, and on a Klein bottle is mirrored and falls by 0 or 1.
 */
export type Twist =
  | { readonly kind: 'shift' | 'klein'; readonly axis: 'x' | 'y'; readonly by: number }
  /** A sphere's board is square. */
  | { readonly kind: 'cross' | 'sphere' };

/** Its top-left cell is (0, 0). */
export interface BoundedBoard {
  readonly kind: 'bounded';
  readonly width: number;
  readonly height: number;
  readonly wrap: boolean;
  /** Only if it wraps. */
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

/** Further than any pattern reaches. */
const ENDLESS = 2 ** (MAX_LEVEL + 16);

export const boardRect = ({ width, height }: BoundedBoard): Rect => ({ x: 0, y: 0, width, height });

/** Where cells can be, or null if that is everywhere. A strip is taken to end at `reach` on either side. */
export function areaOf(board: Board, reach = 2 ** 52): Rect | null {
  if (board.kind === 'bounded') return boardRect(board);
  if (!board.strip) return null;
  const { axis, size } = board.strip;
  return axis === 'x'
    ? { x: 0, y: -reach, width: size, height: 2 * reach }
    : { x: -reach, y: 0, width: 2 * reach, height: size };
}

/** The board, if it is one on which a shape can cross any edge unchanged and come back after one side's length. */
export const plainTorus = (board: Board): BoundedBoard | null =>
  board.kind === 'bounded' && board.wrap && !board.twist ? board : null;

const edgesOf = (board: Board) =>
  board.kind === 'plane'
    ? [board.strip]
    : [{ width: board.width, height: board.height, wrap: board.wrap }, board.twist];
const wordsOf = (board: Board) =>
  edgesOf(board)
    .map((part) =>
      Object.entries(part ?? {})
        .map(String)
        .sort(),
    )
    .join();

export const sameBoard = (a: Board, b: Board): boolean => wordsOf(a) === wordsOf(b);

export function clipToBoard(cells: Pattern, board: Board): Pattern {
  const area = areaOf(board, ENDLESS);
  return area ? crop(cells, area) : cells;
}

export function nearestOnBoard({ x, y }: Point, board: Board): Point {
  const area = areaOf(board);
  if (!area) return { x, y };
  return { x: clamp(x, area.x, area.x + area.width - 1), y: clamp(y, area.y, area.y + area.height - 1) };
}

/** The part of a rectangle that lies on the board, and how far it moved to get there. */
export interface Portion {
  readonly rect: Rect;
  readonly dx: number;
  readonly dy: number;
}

/** Where a rectangle falls on a board. Across edges that wrap plainly that is up to four places, and never twice the same. */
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

/** Puts cells that lie within `frame` on a board: round wrapped edges, and cut off at dead ones. */
export const placeOnBoard = (cells: Pattern, frame: Rect, board: Board): Pattern =>
  portionsOf(frame, board).reduce((all, { rect, dx, dy }) => union(all, crop(translate(cells, dx, dy), rect)), EMPTY);
