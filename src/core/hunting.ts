import type { CensusEntry } from '../analysis/census/tally.ts';
import { commonestFirst } from '../analysis/hunt/results.ts';
import { symmetryCalled } from '../analysis/hunt/symmetries.ts';
import { parseRuleWithoutFiles } from '../life/rules/parse-rule.ts';
import { LIFE } from '../life/rules/rule.ts';
import type { Scene } from '../life/scene.ts';
import { quoted } from './arguments.ts';
import { threadCountFrom } from './node-threads.ts';

export interface SoupOptions {
  /** A symmetry as apgsearch names it, from `C1`, the default, to `D8_4`. */
  symmetry?: string;
  /** A rule with two states. The default is Life. */
  rule?: string;
}

async function parseSoupOptions({ symmetry = 'C1', rule = LIFE.text }: SoupOptions) {
  const { huntedRule } = await import('../analysis/hunt/soups.ts');
  return { symmetry: symmetryCalled(symmetry), rule: huntedRule(parseRuleWithoutFiles(rule)) };
}

/** The soup that apgsearch makes of a seed, on the plane. Rejects with a `PatternError` for a bad option. */
export async function soup(seed: string, options: SoupOptions = {}): Promise<Scene> {
  const { symmetry, rule } = await parseSoupOptions(options);
  const { soupScene } = await import('../analysis/hunt/soups.ts');
  return soupScene(seed, symmetry, rule);
}

export interface HuntOptions extends SoupOptions {
  /** The seeds are this followed by 0, 1, 2 and so on. */
  root: string;
  count: number;
  /** The most threads to use, as for `advance`. */
  threads?: number;
  signal?: AbortSignal;
  /** Ends the hunt early, with the results of the first soups. The last `onProgress` says how many those are. */
  until?: AbortSignal;
  /** Called with the number of soups searched so far, a few times a second and at the end. */
  onProgress?: (soups: number) => void;
}

export interface HuntEntry extends CensusEntry {
  /** The seeds of the first few soups that left this object. */
  seeds: string[];
}

/**
 * Runs soups until they settle, and counts what they leave, commonest first. A soup that grows for ever is counted at
 * generation 30,000, one that explodes as `zz_EXPLOSIVE`, and one that is still active after 60,000 generations as
 * `zz_UNSETTLED`.
 */
export async function hunt({
  root,
  count,
  threads,
  signal,
  until,
  onProgress,
  ...options
}: HuntOptions): Promise<HuntEntry[]> {
  if (!Number.isSafeInteger(count) || count < 0)
    throw new RangeError(`The count must be a whole number, 0 or more, not ${quoted(count)}.`);
  const { symmetry, rule } = await parseSoupOptions(options);
  const threadCount = threadCountFrom(threads);
  const { huntOnThreads } = await import('./hunt-on-threads.ts');
  const finds = await huntOnThreads({ root, count, symmetry, rule, threads: threadCount, signal, until, onProgress });
  return commonestFirst(finds).map((find) => ({
    apgcode: find.apgcode,
    ...(find.name && { name: find.name }),
    count: find.count,
    seeds: [...find.seeds],
  }));
}
