import { useState } from 'react';
import { sameRule } from '../../../life/rules/rule.ts';
import type { ParsedPattern } from '../../../tasks/read-types.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button, InlineError } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { Modal } from '../../../ui/dialogs/Modal.tsx';
import type { Files } from '../model/open-files.ts';

export function PasteDialog({ files, initialText }: { files: Files; initialText: string }) {
  const [text, setText] = useState(initialText);
  const { error, attempt, clearError } = useAttempt();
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
        onChange={(event) => {
          setText(event.target.value);
          clearError();
        }}
      />
      <p className="lc-note">
        RLE or another pattern format, a rule file, a picture in two symbols, cells from a spreadsheet or a Catagolue
        address. A whole forum post is fine.
      </p>
      <InlineError text={error} />
      <div className="lc-buttons">
        <Button onClick={() => attempt(() => files.openInput(text))}>Open as the board</Button>
        <Button className="lc-primary" onClick={() => attempt(() => files.pasteText(text, { askedToStamp: true }))}>
          Stamp it
        </Button>
      </div>
    </Modal>
  );
}

/** Asks whether to open a pattern as the board, when it would not run properly as a stamp on this one. */
export function OfferDialog({ files, pattern, reason }: { files: Files; pattern: ParsedPattern; reason: string }) {
  const { changes } = useEditor();
  const { error, attempt } = useAttempt();
  const hasOtherRule = useUi((state) => !sameRule(state.info.rule, pattern.rule));
  const stampWithRule = () => attempt(() => changes.setRule(pattern.rule).then(() => files.arm(pattern)));
  return (
    <Modal title="Open it instead?">
      <p>{reason} You can open it as a board of its own, and Undo brings this one back.</p>
      <InlineError text={error} />
      <div className="lc-buttons">
        {pattern.stamp && <Button onClick={() => attempt(() => files.arm(pattern))}>Stamp anyway</Button>}
        {pattern.stamp && hasOtherRule && <Button onClick={stampWithRule}>Stamp with its rule</Button>}
        <Button className="lc-primary" data-initial onClick={() => attempt(() => files.openPattern(pattern))}>
          Open as the board
        </Button>
      </div>
    </Modal>
  );
}
