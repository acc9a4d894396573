import { ruleNamed } from './named-rules.ts';
import { MissingRule, parseRule, parseRuleWithoutFiles } from '../../../life/rules/parse-rule.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import type { RuleFiles } from './rule-files.ts';

interface RuleFromTextDependencies {
  ruleFiles: Pick<RuleFiles, 'find' | 'compile'>;
}

/** A rule string or a built-in name, then a rule file that is kept here, and then any other name that is known. */
export async function ruleFromText({ ruleFiles }: RuleFromTextDependencies, text: string): Promise<Rule> {
  try {
    return parseRule(text);
  } catch (error) {
    const kept = error instanceof MissingRule && (await ruleFiles.find(text));
    if (kept) return ruleFiles.compile(kept);
    const named = ruleNamed(text);
    return parseRuleWithoutFiles(named ?? text);
  }
}
