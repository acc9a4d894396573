import { useState, type FormEvent } from 'react';
import { formatCount } from '../../editor/numbers.ts';
import { MAX_BOARD_SIDE } from '../../life/topology/board.ts';
import { useEditor } from '../context.ts';
import { Button, InlineError, Switch, TextField } from '../controls/controls.tsx';
import { useAttempt } from '../controls/use-attempt.ts';
import { Modal, useClose } from './Modal.tsx';

const SUGGESTED = { width: 256, height: 256, wrap: true };

function parseSide(text: string): number {
  const side = /^\s*\d[\d,]*\s*$/.test(text) ? Number(text.replaceAll(',', '')) : 0;
  if (side < 1 || side > MAX_BOARD_SIDE)
    throw new RangeError(`Each side must be a whole number from 1 to ${formatCount(MAX_BOARD_SIDE)}.`);
  return side;
}

export function CustomBoardDialog() {
  const editor = useEditor();
  const close = useClose();
  const { board, layout } = editor.board.info;
  const initial = layout.kind === 'custom' && board.kind === 'bounded' ? board : SUGGESTED;
  const [width, setWidth] = useState(String(initial.width));
  const [height, setHeight] = useState(String(initial.height));
  const [wrap, setWrap] = useState(initial.wrap);
  const { error, attempt } = useAttempt();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    attempt(() =>
      editor.changes
        .moveTo('custom', { kind: 'bounded', width: parseSide(width), height: parseSide(height), wrap })
        .then(close),
    );
  };
  return (
    <Modal title="Custom board">
      <form className="lc-stack lc-loose" onSubmit={submit}>
        <div className="lc-pair">
          <TextField
            label="Width"
            inputMode="numeric"
            value={width}
            data-initial
            onChange={(event) => setWidth(event.target.value)}
          />
          <TextField
            label="Height"
            inputMode="numeric"
            value={height}
            onChange={(event) => setHeight(event.target.value)}
          />
        </div>
        <Switch label="Join opposite edges" checked={wrap} onChange={() => setWrap(!wrap)} />
        <InlineError text={error} />
        <div className="lc-buttons">
          <Button type="submit" className="lc-primary">
            Apply
          </Button>
        </div>
      </form>
    </Modal>
  );
}
