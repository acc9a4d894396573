export { applyRuleFile, showRulePanel, type RuleNeeds } from './model/change-rule.ts';
export { ruleName } from './model/named-rules.ts';
export type { RuleFiles } from './model/rule-files.ts';
