import { useState, type FormEvent } from 'react';
import { NAMED_RULES } from '../../editor/board/named-rules.ts';
import { countOf, formatCount } from '../../editor/numbers.ts';
import { COLOUR_MODES } from '../../editor/settings.ts';
import { MAX_STEP_POWER } from '../../editor/state.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import { provide, useEditor, useSetting, useUi } from '../context.ts';
import { Button, Picker, Slider, Switch, TextField } from '../controls/controls.tsx';
import { useAttempt } from '../controls/use-attempt.ts';

const COLOUR_NAMES = { flat: 'Flat', age: 'Cell age', trails: 'Fading trails' };

function RuleControls() {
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
  const named = NAMED_RULES.find(({ text }) => text === current);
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
    <form className="lc-stack" onSubmit={submit}>
      <Picker label="Rule" value={current} onChange={(event) => apply(event.target.value)}>
        {!named && <option value={current}>Your own</option>}
        {NAMED_RULES.map(({ name, text, about }) => (
          <option key={text} value={text} title={about}>
            {name}
          </option>
        ))}
      </Picker>
      <p className="lc-note">
        {named?.about ?? 'B lists the neighbour counts that give birth, and S those that survive.'}
      </p>
      <TextField
        label="Rule string"
        value={typed ?? current}
        error={error}
        onChange={(event) => (setTyped(event.target.value), forget())}
        extra={<Button type="submit">Apply</Button>}
      />
    </form>
  );
}

function reveal(input: HTMLInputElement | null): void {
  input?.closest('details')?.setAttribute('open', '');
  input?.focus();
  input?.select();
}

function GoTo() {
  const editor = useEditor();
  const [text, setText] = useState('');
  const { error, attempt, forget } = useAttempt();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    attempt(() => editor.playback.goTo(text));
  };
  return (
    <form onSubmit={submit}>
      <TextField
        ref={(input) => provide(editor, { askForGeneration: () => reveal(input) })}
        label="Go to generation"
        placeholder="5000, 1e9, 2^40, +100"
        value={text}
        error={error}
        onChange={(event) => (setText(event.target.value), forget())}
        extra={<Button type="submit">Go</Button>}
      />
    </form>
  );
}

export function MorePanel() {
  const editor = useEditor();
  const stepPower = useUi((state) => state.stepPower);
  const rule = useUi((state) => state.info.rule.text);
  const [colourMode, glow] = [useSetting('colourMode'), useSetting('glow')];
  return (
    <details
      className="lc-section lc-disclosure"
      onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView?.({ block: 'nearest' })}
    >
      <summary>
        More: rule, jump, colours
        {rule !== NAMED_RULES[0].text && <span className="lc-value">{rule}</span>}
      </summary>
      <div className="lc-stack lc-loose">
        <GoTo />
        <Slider
          label="Step size"
          min={0}
          max={MAX_STEP_POWER}
          value={stepPower}
          shown={`${stepPower > 16 ? `2^${stepPower}` : formatCount(2 ** stepPower)} gen/tick`}
          spoken={`${countOf(2 ** stepPower, 'generation')} a tick`}
          onChange={(value) => editor.ui.patch({ stepPower: value })}
        />
        <RuleControls />
        <Picker
          label="Colour mode"
          value={colourMode}
          onChange={(event) => editor.settings.setState({ colourMode: COLOUR_MODES[event.target.selectedIndex] })}
          extra={<Switch label="Glow" checked={glow} onChange={() => editor.settings.setState({ glow: !glow })} />}
        >
          {COLOUR_MODES.map((mode) => (
            <option key={mode} value={mode}>
              {COLOUR_NAMES[mode]}
            </option>
          ))}
        </Picker>
      </div>
    </details>
  );
}
