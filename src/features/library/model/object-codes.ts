import { hashOfText } from '../../../life/hash.ts';
import { withoutMarkerStates } from '../../../life/rules/parse-rule.ts';
import { sourceOf, type Rule } from '../../../life/rules/rule.ts';

/**
 * Joins an object's apgcode, or another code for its cells, to its rule. The result is a hash, since a large object's
 * apgcode has thousands of characters. Under History and Super, an object is the same as under the plain rule.
 */
export function codeUnderRule(code: string, rule: Rule): string {
  const { rule: text, ruleFile = '' } = sourceOf(withoutMarkerStates(rule));
  return hashOfText(`${text} ${ruleFile} ${code}`);
}
