// The fields for each thing that the panel can start from.
import { ImagePlus } from 'lucide-react';
import { useId, useRef, type KeyboardEvent } from 'react';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button } from '../../../ui/controls/controls.tsx';
import { hasTouchScreen } from '../../../ui/device.ts';
import { useInitialFocus } from '../../../ui/panels/use-initial-focus.ts';
import { SAMPLE_WORD } from './use-result.ts';

const MAX_WORD_LENGTH = 160;
const MOST_ROWS_SHOWN = 4;

interface WordFieldProps {
  word: string;
  onChange: (word: string) => void;
  onSubmit: () => void;
}

export function WordField({ word, onChange, onSubmit }: WordFieldProps) {
  const field = useInitialFocus<HTMLTextAreaElement>();
  const id = useId();
  const submitOnEnter = (event: KeyboardEvent) => {
    // A phone's keyboard has no Shift+Enter, so there Enter starts a new line.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || hasTouchScreen()) return;
    event.preventDefault();
    onSubmit();
  };
  return (
    <div className="lc-field">
      <label htmlFor={id}>Your word</label>
      {!hasTouchScreen() && <small aria-hidden>Shift+Enter for a new line</small>}
      <textarea
        ref={field}
        id={id}
        className="lc-input lc-word"
        dir="auto"
        rows={Math.min(MOST_ROWS_SHOWN, word.split('\n').length)}
        placeholder={SAMPLE_WORD}
        maxLength={MAX_WORD_LENGTH}
        autoComplete="off"
        spellCheck={false}
        value={word}
        onKeyDown={submitOnEnter}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

export function PhotoField({ hasPhoto }: { hasPhoto: boolean }) {
  const { ui } = useEditor();
  const fileInput = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => fileInput.current?.click()}>
        <ImagePlus aria-hidden size={17} /> {hasPhoto ? 'Choose another' : 'Choose a photo'}
      </Button>
      {!hasPhoto && <p className="lc-note">{!hasTouchScreen() && 'Or drop or paste one. '}It is not uploaded.</p>}
      <input
        ref={fileInput}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          ui.patch({ panel: { kind: 'make', photo: target.files?.[0] } });
          target.value = '';
        }}
      />
    </>
  );
}

export function DrawingNote({ isEmpty }: { isEmpty: boolean }) {
  const hasSelection = useUi((state) => state.selection !== null);
  if (isEmpty)
    return <p className="lc-note">{hasSelection ? 'The selection has no live cells.' : 'Draw something first.'}</p>;
  return (
    <p className="lc-note">{hasSelection ? 'The selected cells.' : 'All of it. Select a part to use only that.'}</p>
  );
}
