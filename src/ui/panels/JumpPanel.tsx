import { useState, type FormEvent } from 'react';
import { MAX_STEP_POWER } from '../../editor/state/ui-state.ts';
import { countOf, formatCount } from '../../editor/text/numbers.ts';
import { useEditor, useUi } from '../context.ts';
import { Button, TextField } from '../controls/controls.tsx';
import { Slider } from '../controls/Slider.tsx';
import { useAttempt } from '../controls/use-attempt.ts';
import { useInitialFocus } from './use-initial-focus.ts';

const QUICK_JUMPS = ['-10', '+10', '+100', '+1,000'];

export function JumpPanel() {
  const { playback, fitting, ui } = useEditor();
  const stepPower = useUi((state) => state.stepPower);
  const [text, setText] = useState('');
  const field = useInitialFocus();
  const { error, attempt, clearError } = useAttempt();
  const go = (to: string) =>
    attempt(async () => {
      if (await playback.goTo(to)) await fitting.offerIfOutgrown();
    });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    go(text);
  };
  return (
    <>
      <form className="lc-section" onSubmit={submit}>
        <TextField
          ref={field}
          label="Go to generation"
          placeholder="5000, 1e9, 2^40, +100"
          value={text}
          error={error}
          onChange={(event) => {
            setText(event.target.value);
            clearError();
          }}
          extra={<Button type="submit">Go</Button>}
        />
        <div className="lc-row lc-spread">
          {QUICK_JUMPS.map((jump) => (
            <Button key={jump} onClick={() => go(jump)}>
              {jump}
            </Button>
          ))}
        </div>
      </form>
      <div className="lc-section">
        <Slider
          label="Step size"
          min={0}
          max={MAX_STEP_POWER}
          value={Math.round(stepPower)}
          shown={stepPower > 16 ? `2^${Math.round(stepPower)}` : formatCount(Math.round(2 ** stepPower))}
          spoken={`${countOf(Math.round(2 ** stepPower), 'generation')} a tick`}
          onChange={(value) => ui.patch({ stepPower: value })}
        />
        <p className="lc-note">How many generations Play takes at a time.</p>
      </div>
    </>
  );
}
