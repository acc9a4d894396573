import type { OpenedScene } from '../formats/draft.ts';
import { findPatterns, readFirst, supplyRule } from '../formats/read.ts';
import { RuleBook } from '../formats/rule-book.ts';
import type { Format } from '../formats/write.ts';
import { MissingRule } from '../life/rules/parse-rule.ts';
import type { Scene } from '../life/scene.ts';
import { write } from '../tasks/scene-tasks.ts';
import { sceneOf } from './run-task.ts';

export interface ReadOptions {
  /** Gives the text of the `.rule` file for a name. A file's own `@RULE`, and built-in rules, need none. */
  findRule?: (name: string) => string | undefined | Promise<string | undefined>;
}

/**
 * Reads any supported format, told apart by content. Of several patterns it takes the first that is not quoted, with
 * a notice. Rejects with a `PatternError` that names the cause.
 */
export async function readPattern(input: string | Uint8Array, options?: ReadOptions): Promise<OpenedScene> {
  const rules = new RuleBook();
  const candidates = await findPatterns(input, rules);
  for (;;) {
    try {
      return readFirst(candidates).scene;
    } catch (error) {
      if (!(error instanceof MissingRule) || rules.supplied.has(error.ruleName)) throw error;
      const text = await options?.findRule?.(error.ruleName);
      supplyRule(rules, error.ruleName, typeof text === 'string' ? text : undefined);
    }
  }
}

/** Throws a `PatternError` when the format cannot hold the pattern, for its size or its states. */
export const writePattern = (scene: Scene, format: Format): string =>
  write({ board: scene, format, withGrid: true }, { sceneOf });
