import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { sourceOf } from '../../../life/rules/rule.ts';
import { useUi } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { DeleteAction } from '../../../ui/controls/DeleteAction.tsx';
import { chooseRuleFile } from '../model/change-rule.ts';
import type { StoredRuleFile } from '../model/rule-files.ts';
import { useEditorWithRuleFiles } from './context.ts';

/** The stored rule files. Pressing one applies it to the board. */
export function RuleFileList() {
  const editor = useEditorWithRuleFiles();
  const revision = useStore(editor.ruleFiles.revision);
  const inUse = useUi((state) => sourceOf(state.info.rule).ruleFile);
  const [files, setFiles] = useState<StoredRuleFile[]>([]);
  useEffect(() => {
    let isCurrent = true;
    const read = async () => {
      const stored = await editor.ruleFiles.list();
      if (isCurrent) setFiles(stored);
    };
    editor.messages.attempt(read());
    return () => {
      isCurrent = false;
    };
  }, [editor, revision]);
  const opensFiles = editor.features.isProvided('input');
  return (
    <div className="lc-rule-files">
      <p className="lc-note">
        {opensFiles ? (
          <>
            Open, drop or paste a <code>.rule</code> file made for Golly, and it is kept here.
          </>
        ) : (
          'Rule files cannot be added here.'
        )}
      </p>
      <ul className="lc-list">
        {files.map((file) => (
          <li key={file.rule}>
            <button
              type="button"
              aria-pressed={file.ruleFile === inUse}
              onClick={() => editor.perform(() => chooseRuleFile(editor, file))}
            >
              <strong>{file.rule}</strong>
            </button>
            <DeleteAction name={file.rule} onDelete={() => editor.perform(() => editor.ruleFiles.remove(file.rule))} />
          </li>
        ))}
      </ul>
      {opensFiles && <Button onClick={() => editor.screenHooks.chooseFile()}>Open a rule file</Button>}
    </div>
  );
}
