import type { Editor } from '../../editor/editor.ts';
import { sourceOf } from '../../life/rules/rule.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { ruleLookup } from './lookup-manifest.ts';
import { ruleResults } from './model/find-results.ts';
import { ownStartOf, ruleName } from './model/named-rules.ts';
import { randomStartFrom } from './model/own-start.ts';
import { RulesContext } from './ui/context.ts';
import { RulePanel } from './ui/RulePanel.tsx';

export async function start(editor: Editor) {
  const { board, messages } = editor;
  const { ruleFiles } = await editor.features.load(ruleLookup);
  const ruleEditor = { ...editor, ruleFiles };

  /** Stores the rule file that came inside a link or a board, like any other. */
  function keepBoardsRuleFile(): void {
    const { rule, ruleFile } = sourceOf(board.info.rule);
    if (ruleFile) messages.attempt(ruleFiles.keep([{ rule, ruleFile }]));
  }
  // This feature may have been loaded because such a board was opened, and so has missed that `opened` event.
  keepBoardsRuleFile();
  board.on('opened', keepBoardsRuleFile);

  const contributions: ScreenContributions = {
    panels: {
      rule: () => (
        <RulesContext.Provider value={ruleEditor}>
          <RulePanel />
        </RulesContext.Provider>
      ),
    },
    knownRules: {
      nameOf: ruleName,
      startFor(text) {
        const ownStart = ownStartOf(text);
        return ownStart && randomStartFrom(editor, ownStart);
      },
    },
    findResults: async () => (search) => ruleResults(ruleEditor, search),
  };
  return { ...contributions, ruleEditor };
}
