export { applyRuleFile, showRulePanel, type ChangeRuleDependencies } from './model/change-rule.ts';
export { ruleName } from './model/named-rules.ts';
export type { RuleFiles } from './model/rule-files.ts';
