import { SoupRunner } from '../../analysis/ash/soup-runner.ts';
import { birthplaceOf, type Birthplace } from '../../analysis/hunt/birthplace.ts';
import { huntedRule, soupScene } from '../../analysis/hunt/soups.ts';
import type { Symmetry } from '../../analysis/hunt/symmetries.ts';
import { encodeBoard } from '../../formats/stored/saved-board.ts';
import { ruleReader } from '../../life/engines/engine.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { rectOf } from '../../life/pattern/measure.ts';
import type { RuleSource } from '../../life/rules/rule.ts';
import type { Bytes } from '../../simulation/protocol.ts';
import type { TaskContext, TaskSet } from '../../tasks/task.ts';
import { hunt } from './worker/hunt.ts';

interface SoupInput {
  readonly rule: RuleSource;
  readonly seed: string;
  readonly symmetry: Symmetry;
  /** The object to look for. The task finds where and when it forms. */
  readonly apgcode?: string;
  readonly cellPx: number;
}

/** Makes a soup as a saved board, and finds where it leaves an object. */
function* soup(
  { rule: source, seed, symmetry, apgcode, cellPx }: SoupInput,
  { resources }: TaskContext,
): Job<{ bytes: Bytes; bounds: Rect; birthplace: Birthplace | null }> {
  const rule = huntedRule(ruleReader(resources)(source));
  const scene = soupScene(seed, symmetry, rule);
  return {
    bytes: encodeBoard({ scene, layout: { kind: 'infinite', cellPx }, viewpoint: null }),
    bounds: rectOf(scene.cells) ?? { x: 0, y: 0, width: 1, height: 1 },
    birthplace: apgcode ? yield* birthplaceOf(apgcode, scene.cells, new SoupRunner(rule, resources)) : null,
  };
}

export const tasks = { hunt, soup } satisfies TaskSet;
