import { useState, type FormEvent } from 'react';
import { useUi } from '../../../ui/context.ts';
import { Button, TextField } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { applyRuleText } from '../model/change-rule.ts';
import { useEditorWithRuleFiles } from './context.ts';

/** The field in which a rule string or a rule's name is typed. */
export function RuleField() {
  const editor = useEditorWithRuleFiles();
  const current = useUi((state) => state.info.rule.text);
  const [typed, setTyped] = useState<string | null>(null);
  const { error, attempt, clearError } = useAttempt();
  /** The text that is being applied, which may take a moment if code must be loaded for it. */
  const [submitted, setSubmitted] = useState<string | null>(null);
  // Undo, a file or the timeline may change the rule, and then whatever was typed is out of date.
  const [shown, setShown] = useState(current);
  if (shown !== current) {
    setShown(current);
    const isTypingTheNext = submitted !== null && typed !== submitted;
    if (!isTypingTheNext) setTyped(null);
    clearError();
  }

  async function apply(text: string): Promise<void> {
    const dropIfSame = (now: string | null) => (now === text ? null : now);
    setSubmitted(text);
    try {
      await applyRuleText(editor, text);
      setTyped(dropIfSame);
    } finally {
      setSubmitted(dropIfSame);
    }
  }

  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (typed !== null) attempt(() => apply(typed));
  };
  return (
    <form className="lc-section lc-panel-foot" onSubmit={submit}>
      <TextField
        label="Rule string"
        placeholder="B36/S23, 345/2/4 or a name"
        value={typed ?? current}
        error={error}
        onChange={(event) => {
          setTyped(event.target.value);
          clearError();
        }}
        extra={<Button type="submit">Apply</Button>}
      />
    </form>
  );
}
