import { useState, type FormEvent } from 'react';
import { Button, TextField } from './controls.tsx';
import { useAttempt } from './use-attempt.ts';

export const LONGEST_NAME = 80;

interface NameFormProps {
  label: string;
  /** The placeholder, which is also the name that is used if the field is left empty. */
  suggestion: string;
  keep: (name: string) => Promise<void>;
}

/** A field for a name, with a Keep button that stores something under that name. */
export function NameForm({ label, suggestion, keep }: NameFormProps) {
  const [name, setName] = useState('');
  const { error, attempt } = useAttempt();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    attempt(() => keep(name.trim() || suggestion).then(() => setName('')));
  };
  return (
    <form onSubmit={submit}>
      <TextField
        label={label}
        placeholder={suggestion}
        maxLength={LONGEST_NAME}
        value={name}
        error={error}
        data-initial="unless-touch"
        onChange={(event) => setName(event.target.value)}
        extra={
          <Button type="submit" className="lc-primary">
            Keep
          </Button>
        }
      />
    </form>
  );
}
