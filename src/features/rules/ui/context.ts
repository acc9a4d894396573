import { createContext, useContext } from 'react';
import type { Editor } from '../../../editor/editor.ts';
import type { RuleFiles } from '../model/rule-files.ts';

type EditorWithRuleFiles = Editor & { readonly ruleFiles: RuleFiles };

export const RulesContext = createContext<EditorWithRuleFiles | null>(null);

/** The editor together with the rule files, which every change of rule may need. */
export function useEditorWithRuleFiles(): EditorWithRuleFiles {
  const editor = useContext(RulesContext);
  if (!editor) throw new Error('This component belongs inside the Rule panel.');
  return editor;
}
