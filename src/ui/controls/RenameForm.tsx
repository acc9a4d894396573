import { useRef, useState, type FormEvent, type KeyboardEvent } from 'react';
import { useClientLayoutEffect } from '../context.ts';
import { Button, TextField } from './controls.tsx';
import { LONGEST_NAME } from './NameForm.tsx';
import { useAttempt } from './use-attempt.ts';

interface RenameFormProps {
  name: string;
  rename: (name: string) => Promise<void>;
  close: () => void;
}

export function RenameForm({ name, rename, close }: RenameFormProps) {
  const [typed, setTyped] = useState(name);
  const { error, attempt } = useAttempt();
  const field = useRef<HTMLInputElement>(null);
  useClientLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    attempt(() => rename(typed.trim() || name).then(close));
  };
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    // Preventing the default keeps Escape from closing the dialog too.
    event.preventDefault();
    close();
  };
  return (
    <form className="lc-rename" onSubmit={submit}>
      <TextField
        ref={field}
        label="New name"
        maxLength={LONGEST_NAME}
        value={typed}
        error={error}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={closeOnEscape}
      />
      <Button type="submit" className="lc-primary">
        Rename
      </Button>
    </form>
  );
}
