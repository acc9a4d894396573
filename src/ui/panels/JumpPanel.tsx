import { useState, type FormEvent } from 'react';
import { useEditor } from '../context.ts';
import { Button, TextField } from '../controls/controls.tsx';
import { useAttempt } from '../controls/use-attempt.ts';
import { StepSize } from '../rail/StepSize.tsx';
import { useInitialFocus } from './use-initial-focus.ts';

const QUICK_JUMPS = ['-10', '+10', '+100', '+1,000'];

export function JumpPanel() {
  const { playback, fitting } = useEditor();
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
        <StepSize />
        <p className="lc-note">The step size is how many generations Play takes at a time.</p>
      </div>
    </>
  );
}
