import { Copy, Download } from 'lucide-react';
import { useState } from 'react';
import { FORMATS } from '../../editor/exchange/exports.ts';
import type { Format } from '../../formats/write.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { useEditor, useUi } from '../context.ts';
import { Button, CommandButton, InlineError, Picker, Switch, TextField } from '../controls/controls.tsx';
import { useAttempt } from '../controls/use-attempt.ts';
import { Modal, useClose } from './Modal.tsx';

export function SaveDialog() {
  const editor = useEditor();
  const close = useClose();
  const selection = useUi((state) => state.selection);
  const [format, setFormat] = useState<Format>('rle');
  const [onlySelection, setOnlySelection] = useState(true);
  const { error, attempt, forget } = useAttempt();
  const finish = (deliver: (format: Format, part?: Rect) => Promise<void>) =>
    attempt(async () => {
      await deliver(format, (onlySelection && selection) || undefined);
      if (editor.ui.getState().dialog?.kind === 'save') close();
    });
  return (
    <Modal title="Save or copy">
      <Picker
        label="Format"
        value={format}
        data-initial
        onChange={(event) => (setFormat(event.target.value as Format), forget())}
      >
        {Object.entries(FORMATS).map(([value, { label }]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Picker>
      <p className="lc-note">{FORMATS[format].about}</p>
      {selection && (
        <Switch label="Only the selection" checked={onlySelection} onChange={() => setOnlySelection(!onlySelection)} />
      )}
      <InlineError text={error} />
      <div className="lc-buttons">
        <Button onClick={() => finish(editor.clipboard.copy)}>
          <Copy aria-hidden size={17} /> Copy
        </Button>
        <Button className="lc-primary" onClick={() => finish(editor.exports.saveText)}>
          <Download aria-hidden size={17} /> Save
        </Button>
      </div>
    </Modal>
  );
}

/** For browsers that keep the clipboard from us. */
export function CopyDialog({ text }: { text: string }) {
  return (
    <Modal title="Copy this text">
      <p className="lc-note">The browser did not allow copying, so here is the text to copy yourself.</p>
      <textarea
        className="lc-input"
        aria-label="Text to copy"
        rows={8}
        readOnly
        value={text}
        data-initial
        onFocus={({ target }) => target.select()}
      />
    </Modal>
  );
}

export function ShareDialog({ link }: { link: string | null }) {
  const { services } = useEditor();
  const [outcome, setOutcome] = useState('');
  if (link === null) {
    return (
      <Modal title="Share a link">
        <p>This board is too large for a link. Send it as a file instead.</p>
        <div className="lc-buttons">
          <CommandButton command="save" label="Save a file" icon={Download} className="lc-primary" data-initial />
        </div>
      </Modal>
    );
  }
  const copy = () =>
    void services.copyText(Promise.resolve(link)).then(
      () => setOutcome('Copied. '),
      () => setOutcome('The browser did not allow copying, so select the link and copy it yourself. '),
    );
  return (
    <Modal title="Share a link">
      <TextField
        label="Link"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
        extra={
          <Button className="lc-primary" data-initial onClick={copy}>
            Copy link
          </Button>
        }
      />
      <p className="lc-note">
        <strong role="status">{outcome}</strong>
        The link itself holds the cells, rule, generation and view. Nothing is uploaded.
      </p>
    </Modal>
  );
}
