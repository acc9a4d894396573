import { MissingRule, parseRule, parseRuleWithoutFiles } from '../../life/rules/parse-rule.ts';
import type { Rule } from '../../life/rules/rule.ts';
import type { Later } from '../on-demand.ts';
import type { RuleFiles } from '../persistence/rule-files.ts';

interface Needs {
  ruleFiles: Later<Pick<RuleFiles, 'find' | 'compile'>>;
}

/** A rule string or a built-in name, then a rule file that is kept here, and then any other name that is known. */
export async function ruleFromText({ ruleFiles }: Needs, text: string): Promise<Rule> {
  try {
    return parseRule(text);
  } catch (error) {
    const kept = error instanceof MissingRule && (await ruleFiles.find(text));
    if (kept) return ruleFiles.compile(kept);
    const named = (await import('../board/named-rules.ts')).ruleNamed(text);
    return parseRuleWithoutFiles(named ?? text);
  }
}
