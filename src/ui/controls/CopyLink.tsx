import { useState, type ReactNode } from 'react';
import { useEditor } from '../context.ts';
import { Button, TextField } from './controls.tsx';

export function useCopy() {
  const { services } = useEditor();
  const [outcome, setOutcome] = useState({ text: '', news: '' });
  return {
    copy: (text: string) =>
      void services.copyText(Promise.resolve(text)).then(
        () => setOutcome({ text, news: 'Copied. ' }),
        () => setOutcome({ text, news: 'The browser did not allow copying, so select it and copy it yourself. ' }),
      ),
    statusOf: (text: string) => <strong role="status">{outcome.text === text && outcome.news}</strong>,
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
