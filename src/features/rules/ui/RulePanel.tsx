import { RotateCcw, Sparkles } from 'lucide-react';
import { useRef, useState } from 'react';
import { hasMarkerStates, LIFE, sourceOf } from '../../../life/rules/rule.ts';
import { useUi } from '../../../ui/context.ts';
import { Button, IconButton, InlineError, Switch } from '../../../ui/controls/controls.tsx';
import { applyRuleText, applyRuleToOwnBoard } from '../model/change-rule.ts';
import { ruleName } from '../model/named-rules.ts';
import { toggleHistory } from '../model/rule-edits.ts';
import { surprise } from '../model/watch-rule.ts';
import { useEditorWithRuleFiles } from './context.ts';
import { RuleEditor } from './RuleEditor.tsx';
import { RuleField } from './RuleField.tsx';
import { RuleFileList } from './RuleFileList.tsx';
import { RuleGallery } from './RuleGallery.tsx';
import { useRuleEditing } from './use-rule-editing.ts';

const TABS = ['Gallery', 'Edit', 'Files'] as const;

function SurpriseButton() {
  const editor = useEditorWithRuleFiles();
  const [isBusy, setBusy] = useState(false);
  const search = () => {
    if (isBusy) return;
    setBusy(true);
    editor.perform(() => surprise(editor).finally(() => setBusy(false)));
  };
  return (
    <Button aria-busy={isBusy} data-active={isBusy || undefined} onClick={search}>
      <Sparkles aria-hidden size={15} /> Surprise me
    </Button>
  );
}

export function RulePanel() {
  const editor = useEditorWithRuleFiles();
  const editing = useRuleEditing();
  const { rule } = editing;
  const previewing = useUi((state) => state.previewing);
  const [tab, setTab] = useState<(typeof TABS)[number]>(sourceOf(rule).ruleFile ? 'Files' : 'Gallery');
  const top = useRef<HTMLDivElement>(null);
  const openTab = (next: typeof tab) => {
    setTab(next);
    if (top.current?.parentElement) top.current.parentElement.scrollTop = 0;
  };
  // This is for a button that disappears once its work is done. The panel takes the focus first, so that it is not
  // lost.
  const performKeepingFocus = (work: () => Promise<void>) => {
    top.current?.closest('section')?.focus({ preventScroll: true });
    editor.perform(work);
  };
  return (
    <>
      <div ref={top} className="lc-row lc-spread lc-rule-top">
        <div className="lc-segments lc-spread">
          {TABS.map((name) => (
            <Button key={name} aria-pressed={name === tab} onClick={() => openTab(name)}>
              {name}
            </Button>
          ))}
        </div>
        <SurpriseButton />
      </div>
      <div className="lc-section lc-rule-now">
        <div className="lc-row">
          <strong>{ruleName(rule.text)}</strong>
          {rule.text !== LIFE.text && (
            <IconButton
              icon={RotateCcw}
              label="Use Life again"
              onClick={() => performKeepingFocus(() => applyRuleText(editor, LIFE.text))}
            />
          )}
          <Switch
            label="History"
            title="Mark every cell that has been alive"
            checked={hasMarkerStates(rule)}
            onChange={() => editing.change('history', () => toggleHistory(rule))}
          />
        </div>
        <InlineError text={editing.errorAt('history')} />
      </div>
      {tab === 'Gallery' && <RuleGallery />}
      {tab === 'Edit' && <RuleEditor editing={editing} />}
      {tab === 'Files' && <RuleFileList />}
      {previewing && tab === 'Edit' && (
        <div className="lc-section">
          <Button onClick={() => performKeepingFocus(() => applyRuleToOwnBoard(editor))}>
            Use this rule on my own board
          </Button>
        </div>
      )}
      <RuleField />
    </>
  );
}
