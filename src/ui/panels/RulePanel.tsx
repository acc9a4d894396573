import { useState, type FormEvent } from 'react';
import { NAMED_RULES } from '../../editor/board/named-rules.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import { useEditor, useUi } from '../context.ts';
import { Button, TextField } from '../controls/controls.tsx';
import { useAttempt } from '../controls/use-attempt.ts';

const ABOUT: Record<(typeof NAMED_RULES)[number]['name'], string> = {
  "Conway's Life": 'The original: born with three neighbours, survives with two or three.',
  HighLife: 'Much like Life, but it has a small pattern that copies itself.',
  'Day & Night': 'Live and dead regions behave alike, and form drifting coasts.',
  Seeds: 'Every cell dies at once, yet nearly everything explodes.',
  'Life without Death': 'Nothing ever dies, so ink blots and ladders spread.',
  Maze: 'Any scribble grows outwards into corridors.',
  '2x2': 'Patterns made of square blocks stay made of blocks.',
  Morley: 'Calms down quickly, leaving slow ships and puffers.',
  Diamoeba: 'Dense fills become diamonds with restless edges.',
  Replicator: 'Whatever you draw turns into many copies of itself.',
};

export function RulePanel() {
  const editor = useEditor();
  const current = useUi((state) => state.info.rule.text);
  const [typed, setTyped] = useState<string | null>(null);
  const { error, attempt, forget } = useAttempt();
  // Undo, a file or the timeline may change the rule, and then whatever was typed is out of date.
  const [shown, setShown] = useState(current);
  if (shown !== current) {
    setShown(current);
    setTyped(null);
    forget();
  }
  const apply = (text: string) =>
    attempt(async () => {
      await editor.changes.setRule(parseRule(text));
      setTyped(null);
    });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    apply(typed ?? current);
  };
  return (
    <>
      <ul className="lc-list">
        {NAMED_RULES.map(({ name, text }) => (
          <li key={text}>
            <button type="button" aria-pressed={text === current} onClick={() => apply(text)}>
              <span>
                <strong>{name}</strong> <code>{text}</code>
              </span>{' '}
              <small>{ABOUT[name]}</small>
            </button>
          </li>
        ))}
      </ul>
      <form className="lc-section lc-panel-foot" onSubmit={submit}>
        <TextField
          label="Rule string"
          value={typed ?? current}
          error={error}
          onChange={(event) => (setTyped(event.target.value), forget())}
          extra={<Button type="submit">Apply</Button>}
        />
        <p className="lc-note">B lists the neighbour counts that give birth, and S those that survive.</p>
      </form>
    </>
  );
}
