// The Find dialog's results for rules.
import type { FindResult } from '../../../editor/host/contributions.ts';
import type { FeatureHost } from '../../../editor/host/feature-host.ts';
import { parseGrid } from '../../../formats/grid.ts';
import { messageOf } from '../../../life/errors.ts';
import { aliasesOf } from '../../../life/rules/aliases.ts';
import { parseRuleWithoutFiles } from '../../../life/rules/parse-rule.ts';
import { nameOfEdges } from '../../../life/topology/names.ts';
import { checkRuleFitsBoard } from '../../../life/topology/rule-fit.ts';
import { applyRuleText, type ChangeRuleDependencies } from './change-rule.ts';
import { GALLERY } from './gallery.ts';
import { ruleName, ruleNamed } from './named-rules.ts';
import type { OfferStartDependencies } from './offer-start.ts';
import { surprise } from './watch-rule.ts';

/**
 * The result for a search that is a rule's string or name, perhaps with a grid. If the search only looks like a rule,
 * the result says what is wrong with it.
 */
function typedRule(search: string): Pick<FindResult, 'label' | 'whyUnavailable'> | null {
  const [name, ...suffix] = search.split(':');
  let label = '';
  try {
    const rule = parseRuleWithoutFiles(ruleNamed(name) ?? name);
    label = ruleName(rule.text);
    if (suffix.length === 0) return { label };
    const board = parseGrid(suffix.join(':'));
    checkRuleFitsBoard(rule, board);
    const size = board.kind === 'bounded' ? `, ${board.width} × ${board.height}` : '';
    return { label: `${label}: ${nameOfEdges(board)}${size}` };
  } catch (error) {
    const looksLikeRule = label !== '' || /^b\d.*\//i.test(search);
    return looksLikeRule ? { label: search, whyUnavailable: messageOf(error) } : null;
  }
}

/** Lists the commands, then the typed text if that is a rule, and then the gallery's rules. */
export function ruleResults(
  editor: ChangeRuleDependencies & OfferStartDependencies & { features: Pick<FeatureHost, 'isProvided'> },
  search: string,
): FindResult[] {
  const commands: FindResult[] = [
    { kind: 'Command', label: 'Surprise me', keywords: 'lucky rule random', run: () => surprise(editor) },
  ];
  if (editor.features.isProvided('input')) {
    commands.push({
      kind: 'Command',
      label: 'Open a rule file',
      keywords: 'table tree golly .rule import load',
      run: () => editor.screenHooks.chooseFile(),
    });
  }
  const result = (label: string, text: string, about: string): FindResult => ({
    kind: 'Rule',
    label,
    keywords: '',
    about: `rule ${text} ${about}`,
    run: () => applyRuleText(editor, text),
  });
  const named = GALLERY.flatMap(({ title, term, cards }) =>
    cards.map(({ name, text }) => result(name, text, `${title} ${term} ${aliasesOf(text).join(' ')}`)),
  );
  const typed = typedRule(search);
  if (!typed) return [...commands, ...named];
  return [
    ...commands,
    { ...result(search, search, ''), keywords: search, ...typed },
    ...named.filter(({ label }) => label !== typed.label),
  ];
}
