import type { Annotations } from './annotations.ts';
import { EMPTY, type Pattern } from './pattern/pattern.ts';
import { LIFE, type Rule } from './rules/rule.ts';
import { PLANE, type Board } from './topology/board.ts';

/** Everything that decides a pattern's future, with its labels. Plain, immutable data. */
export interface Scene {
  readonly cells: Pattern;
  readonly rule: Rule;
  readonly board: Board;
  readonly generation: bigint;
  readonly name: string;
  readonly comments: readonly string[];
  /** What a viewer script said, or a person has added. The comments keep the script's own text. */
  readonly annotations?: Annotations;
}

export const BLANK_SCENE: Scene = { cells: EMPTY, rule: LIFE, board: PLANE, generation: 0n, name: '', comments: [] };
