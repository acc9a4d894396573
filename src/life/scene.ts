import type { Annotations } from './annotations.ts';
import { EMPTY, type Pattern } from './pattern/pattern.ts';
import { LIFE, type Rule } from './rules/rule.ts';
import { PLANE, type Board } from './topology/board.ts';

/** A pattern with everything that decides its future, plus its name and comments. Plain, immutable data. */
export interface Scene {
  readonly cells: Pattern;
  readonly rule: Rule;
  readonly board: Board;
  readonly generation: bigint;
  readonly name: string;
  readonly comments: readonly string[];
  /** Marks and camera settings, from a viewer script or added by the user. The script's text stays in `comments`. */
  readonly annotations?: Annotations;
}

export const BLANK_SCENE: Scene = { cells: EMPTY, rule: LIFE, board: PLANE, generation: 0n, name: '', comments: [] };
