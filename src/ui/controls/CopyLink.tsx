import { useState, type ReactNode } from 'react';
import { useEditor } from '../context.ts';
import { Button, TextField } from './controls.tsx';

/**
 * Gives `copy`, which copies a text to the clipboard, and `statusOf`, which renders the outcome if that text was the
 * last one copied.
 */
export function useCopy() {
  const { services } = useEditor();
  const [outcome, setOutcome] = useState({ text: '', message: '' });
  return {
    copy: (text: string) =>
      void services.copyText(Promise.resolve(text)).then(
        () => setOutcome({ text, message: 'Copied. ' }),
        () => setOutcome({ text, message: 'The browser did not allow copying, so select it and copy it yourself. ' }),
      ),
    statusOf: (text: string) => <strong role="status">{outcome.text === text && outcome.message}</strong>,
  };
}

export function CopyLink({ link, about }: { link: string; about: ReactNode }) {
  const { copy, statusOf } = useCopy();
  return (
    <>
      <TextField
        label="Link"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
        extra={
          <Button className="lc-primary" data-initial onClick={() => copy(link)}>
            Copy link
          </Button>
        }
      />
      <p className="lc-note">
        {statusOf(link)}
        {about}
      </p>
    </>
  );
}
