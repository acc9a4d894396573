import { SoupRunner } from '../../../analysis/ash/soup-runner.ts';
import type { HuntResults } from '../../../analysis/hunt/results.ts';
import { search, type SoupSearch } from '../../../analysis/hunt/search.ts';
import { huntedRule } from '../../../analysis/hunt/soups.ts';
import { ruleReader } from '../../../life/engines/engine.ts';
import type { RuleSource } from '../../../life/rules/rule.ts';
import type { TaskContext } from '../../../tasks/task.ts';

interface HuntInput {
  readonly rule: RuleSource;
  readonly firstSearch: SoupSearch;
  /** An update is sent at the latest after the soup in which this time runs out. */
  readonly reportMs: number;
}

/**
 * Searches soups and streams the results. The caller answers each update with the soups to search next, which lets
 * workers of unequal speed share one run of seeds, or with null to end the hunt. `lifecanvas/core` runs this task too.
 */
export function* hunt(
  { rule, firstSearch, reportMs }: HuntInput,
  { resources }: TaskContext,
): Generator<HuntResults | void, void, SoupSearch | null> {
  const runner = new SoupRunner(huntedRule(ruleReader(resources)(rule)), resources);
  let soups: SoupSearch | null = firstSearch;
  while (soups) {
    const deadline = resources.now() + reportMs;
    const results: HuntResults = yield* search(soups, runner, () => resources.now() >= deadline);
    soups = yield results;
  }
}
