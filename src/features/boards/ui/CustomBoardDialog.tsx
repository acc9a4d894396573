import { useId, useState, type FormEvent } from 'react';
import {
  boardOf,
  EDGE_KINDS,
  formOf,
  DEFAULT_BOARD_FORM,
  type BoardForm,
  type EdgeKind,
} from '../../../editor/board/custom-board-form.ts';
import { nameOfEdges } from '../../../life/topology/names.ts';
import { useEditor } from '../../../ui/context.ts';
import { Button, InlineError, Picker, Switch, TextField } from '../../../ui/controls/controls.tsx';
import { useAttempt } from '../../../ui/controls/use-attempt.ts';
import { EdgesPicture } from './EdgesPicture.tsx';
import { Modal, useClose } from '../../../ui/dialogs/Modal.tsx';

const EDGE_DESCRIPTIONS: Record<EdgeKind, string> = {
  dead: 'Nothing lives beyond the edges, so whatever reaches one breaks on it.',
  torus: 'Whatever leaves by one edge comes back by the opposite one.',
  shift: 'Opposite edges join, and whatever crosses one pair comes back some cells further along.',
  klein: 'Opposite edges join, and whatever crosses one pair comes back mirrored.',
  cross: 'Opposite edges join, and whatever crosses either pair comes back mirrored.',
  sphere: 'The top joins the left and the bottom joins the right, so the board is square.',
  strip: 'The board goes on for ever in one direction, between two dead edges.',
  tube: 'The board goes on for ever in one direction, and its two edges join.',
};

const ENDS_IN_EVEN_DIGIT = /[02468]\s*$/;
const PAIRS = ['Top and bottom', 'Left and right'];
const ENDLESS = ['Endless', 'Sideways', 'Up and down'];
/** For the kinds of edges that have a direction: the picker's label, and then its options for x and for y. */
const DIRECTIONS: Partial<Record<EdgeKind, string[]>> = {
  shift: ['Shifted edges', ...PAIRS],
  klein: ['Mirrored edges', ...PAIRS],
  strip: ENDLESS,
  tube: ENDLESS,
};

export function CustomBoardDialog() {
  const editor = useEditor();
  const close = useClose();
  const descriptionId = useId();
  const { board, layout } = editor.board.info;
  const [form, setForm] = useState(
    layout.kind === 'custom' || board.kind === 'plane' ? formOf(board) : DEFAULT_BOARD_FORM,
  );
  const change = (part: Partial<BoardForm>) => setForm({ ...form, ...part });
  const { edges, along } = form;
  const { error, attempt } = useAttempt();
  const submit = (event: FormEvent) => {
    event.preventDefault();
    attempt(() => {
      const to = boardOf(form);
      return editor.changes.moveTo(to.kind === 'plane' ? 'infinite' : 'custom', to).then(close);
    });
  };
  const sideAlong = along === 'x' ? 'width' : 'height';
  const sideField = (side: 'width' | 'height', label: string) => {
    const isEndless = (edges === 'strip' || edges === 'tube') && side === sideAlong;
    const followsWidth = edges === 'sphere' && side === 'height';
    const isFixed = isEndless || followsWidth;
    return (
      <TextField
        label={label}
        inputMode="numeric"
        value={isEndless ? '∞' : form[followsWidth ? 'width' : side]}
        disabled={isFixed}
        data-initial={isFixed ? undefined : true}
        onChange={(event) => change({ [side]: event.target.value })}
      />
    );
  };
  const [question, ...answers] = DIRECTIONS[edges] ?? [];
  return (
    <Modal title="Custom board">
      <form className="lc-stack lc-loose" onSubmit={submit}>
        <div className="lc-pair">
          {sideField('width', 'Width')}
          {sideField('height', 'Height')}
        </div>
        <div className="lc-edges">
          <div className="lc-stack">
            <Picker
              label="Edges"
              value={edges}
              aria-describedby={descriptionId}
              onChange={(event) => change({ edges: EDGE_KINDS[event.target.selectedIndex] })}
            >
              {EDGE_KINDS.map((kind) => (
                <option key={kind} value={kind}>
                  {nameOfEdges(boardOf({ ...DEFAULT_BOARD_FORM, edges: kind }))}
                </option>
              ))}
            </Picker>
            <p id={descriptionId} className="lc-note">
              {EDGE_DESCRIPTIONS[edges]}
            </p>
          </div>
          <EdgesPicture board={boardOf({ ...DEFAULT_BOARD_FORM, edges, along })} />
        </div>
        {question && (
          <div className={edges === 'shift' ? 'lc-pair' : undefined}>
            <Picker
              label={question}
              value={along}
              onChange={(event) => change({ along: event.target.value === 'x' ? 'x' : 'y' })}
            >
              <option value="x">{answers[0]}</option>
              <option value="y">{answers[1]}</option>
            </Picker>
            {edges === 'shift' && (
              <TextField
                label="Shift, in cells"
                value={form.shift}
                onChange={(event) => change({ shift: event.target.value })}
              />
            )}
          </div>
        )}
        {edges === 'klein' && ENDS_IN_EVEN_DIGIT.test(form[sideAlong]) && (
          <Switch label="Shift by one cell" checked={form.offset} onChange={() => change({ offset: !form.offset })} />
        )}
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
