import { MissingRule, parseRule, parseRuleWithoutFiles } from '../../../life/rules/parse-rule.ts';
import type { Rule } from '../../../life/rules/rule.ts';
import { ruleNamed } from './named-rules.ts';
import type { RuleFiles } from './rule-files.ts';

interface RuleFromTextDependencies {
  ruleFiles: Pick<RuleFiles, 'find' | 'compile'>;
}

/**
 * Reads a rule from text. It tries a rule string or a built-in name, then a stored rule file of that name, and then the
 * gallery's names and the other known names.
 */
export async function ruleFromText({ ruleFiles }: RuleFromTextDependencies, text: string): Promise<Rule> {
  try {
    return parseRule(text);
  } catch (error) {
    const storedFile = error instanceof MissingRule && (await ruleFiles.find(text));
    if (storedFile) return ruleFiles.compile(storedFile);
    const named = ruleNamed(text);
    return parseRuleWithoutFiles(named ?? text);
  }
}
