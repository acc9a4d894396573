import { clamp } from './bits.ts';
import type { Point, Rect } from './geometry.ts';
import { crop } from './pattern/combine.ts';
import { EMPTY, type Pattern } from './pattern/pattern.ts';
import { LIFE, type Rule } from './rule.ts';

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

/** Everything that decides a pattern's future, with its labels. Plain, immutable data. */
export interface Scene {
  readonly cells: Pattern;
  readonly rule: Rule;
  readonly board: Board;
  readonly generation: bigint;
  readonly name: string;
  readonly comments: readonly string[];
}

export const BLANK_SCENE: Scene = { cells: EMPTY, rule: LIFE, board: PLANE, generation: 0n, name: '', comments: [] };

export const boardRect = ({ width, height }: BoundedBoard): Rect => ({ x: 0, y: 0, width, height });

export const clipToBoard = (cells: Pattern, board: Board): Pattern =>
  board.kind === 'plane' ? cells : crop(cells, boardRect(board));

export const nearestOnBoard = ({ x, y }: Point, board: Board): Point =>
  board.kind === 'plane' ? { x, y } : { x: clamp(x, 0, board.width - 1), y: clamp(y, 0, board.height - 1) };
