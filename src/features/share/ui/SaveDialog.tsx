import { Copy, Download } from 'lucide-react';
import { useState } from 'react';
import { FORMAT_NAMES } from '../../../editor/exchange/writing.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Format } from '../../../formats/write.ts';
import type { Excerpt } from '../../../simulation/protocol.ts';
import { useEditor, useUi } from '../../../ui/context.ts';
import { Button, InlineError, Picker, Switch } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { Modal, useClose } from '../../../ui/dialogs/Modal.tsx';
import { runStartOf } from '../../annotations/index.ts';
import { FORMATS, savePattern } from '../model/saving.ts';

export function SaveDialog() {
  const editor = useEditor();
  const close = useClose();
  const selection = useUi((state) => state.selection);
  const [format, setFormat] = useState<Format>('rle');
  const [onlySelection, setOnlySelection] = useState(true);
  const [runStart] = useState(() => runStartOf(editor));
  const [fromStart, setFromStart] = useState(true);
  const part = (onlySelection && selection) || undefined;
  const hasRun = runStart.generation !== editor.live.getState().generation && !part;
  const { error, attempt, clearError } = useAttempt();
  const exportWith = (write: (format: Format, excerpt: Excerpt) => Promise<void>) =>
    attempt(async () => {
      await write(format, { part, atStart: runStart.atStart && fromStart && !part });
      if (editor.ui.getState().dialog?.kind === 'save') close();
    });
  return (
    <Modal title="Save or copy">
      <Picker
        label="Format"
        value={format}
        data-initial
        onChange={(event) => {
          setFormat(event.target.value as Format);
          clearError();
        }}
      >
        {Object.entries(FORMAT_NAMES).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Picker>
      <p className="lc-note">{FORMATS[format].about}</p>
      {selection && (
        <Switch label="Only the selection" checked={onlySelection} onChange={() => setOnlySelection(!onlySelection)} />
      )}
      {hasRun && (
        <Switch
          label={`From its start, at generation ${formatCount(runStart.generation)}`}
          checked={fromStart}
          onChange={() => setFromStart(!fromStart)}
        />
      )}
      <InlineError text={error} />
      <div className="lc-buttons">
        <Button onClick={() => exportWith(editor.clipboard.copy)}>
          <Copy aria-hidden size={17} /> Copy
        </Button>
        <Button className="lc-primary" onClick={() => exportWith((...what) => savePattern(editor, ...what))}>
          <Download aria-hidden size={17} /> Save
        </Button>
      </div>
    </Modal>
  );
}
