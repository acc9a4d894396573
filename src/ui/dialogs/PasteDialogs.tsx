import { useState } from 'react';
import { armRead, openInput, openRead, pasteText } from '../../editor/exchange/files.ts';
import type { Read } from '../../simulation/protocol.ts';
import { useEditor } from '../context.ts';
import { Button, InlineError } from '../controls/controls.tsx';
import { useAttempt } from '../controls/use-attempt.ts';
import { Modal } from './Modal.tsx';

export function PasteDialog({ initialText }: { initialText: string }) {
  const editor = useEditor();
  const [text, setText] = useState(initialText);
  const { error, attempt, forget } = useAttempt();
  return (
    <Modal title="Paste a pattern">
      <textarea
        className="lc-input"
        aria-label="Text to open"
        placeholder={'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!'}
        rows={8}
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        data-initial
        onChange={(event) => (setText(event.target.value), forget())}
      />
      <p className="lc-note">
        RLE or another pattern format, a picture in two symbols, cells from a spreadsheet or a Catagolue address. A
        whole forum post is fine.
      </p>
      <InlineError text={error} />
      <div className="lc-buttons">
        <Button onClick={() => attempt(() => openInput(editor, text))}>Open as the board</Button>
        <Button className="lc-primary" onClick={() => attempt(() => pasteText(editor, text, true))}>
          Stamp it
        </Button>
      </div>
    </Modal>
  );
}

export function OfferDialog({ read, reason }: { read: Read; reason: string }) {
  const editor = useEditor();
  const { error, attempt } = useAttempt();
  return (
    <Modal title="Open it instead?">
      <p>{reason} You can open it as a board of its own, and Undo brings this one back.</p>
      <InlineError text={error} />
      <div className="lc-buttons">
        {read.stamp && <Button onClick={() => armRead(editor, read)}>Stamp anyway</Button>}
        <Button className="lc-primary" data-initial onClick={() => attempt(() => openRead(editor, read))}>
          Open as the board
        </Button>
      </div>
    </Modal>
  );
}
