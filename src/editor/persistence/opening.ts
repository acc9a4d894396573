import { isLink } from '../../formats/stored/link.ts';
import { clamp } from '../../life/bits.ts';
import { messageOf } from '../../life/errors.ts';
import { centreOf, sameSize, type Size } from '../../life/geometry/geometry.ts';
import { parseRule } from '../../life/rules/parse-rule.ts';
import { LIFE } from '../../life/rules/rule.ts';
import { MAX_BOARD_SIDE, type Board } from '../../life/topology/board.ts';
import { Interrupted } from '../client.ts';
import type { Editor } from '../editor.ts';
import { read } from '../exchange/files.ts';
import { openLink } from '../sharing.ts';
import { play } from '../transport.ts';

/** How an instance starts. A board in storage takes the place of `pattern` and `rule`. */
export interface Opening {
  readonly pattern?: string;
  readonly rule?: string;
  readonly board?: 'fit' | 'classic' | 'infinite';
  readonly speed?: number;
  readonly autoplay?: boolean;
  /** The page's address, if this instance may use it for links. */
  readonly address?: Address;
}

export interface Address {
  /** Without its "#". */
  fragment(): string;
  clearFragment(): void;
  linkTo(fragment: string): string;
}

/** Runs a step whose failure must not stop the app from opening. */
async function tolerate(editor: Editor, step: () => Promise<void>): Promise<void> {
  try {
    await step();
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    editor.notify(messageOf(error));
  }
}

/** The room may be too small for a pattern, or not measured yet, and neither is a reason to crop it. */
function holding(board: Board, pattern: Size | null): Board {
  if (board.kind === 'plane' || !pattern) return board;
  const side = (axis: keyof Size) => clamp(pattern[axis], board[axis], MAX_BOARD_SIDE);
  return { ...board, width: side('width'), height: side('height') };
}

async function startWithPattern(editor: Editor, text: string): Promise<void> {
  const { client, boards, opening, viewport } = editor;
  await boards.open((await read(editor, text)).bytes, 'outside', false);
  if (opening.rule) await client.call('edit', { kind: 'rule', rule: parseRule(opening.rule) });
  if (opening.board) {
    const layout = { kind: opening.board, cellPx: editor.settings.getState().cellSize };
    const wanted = boards.boardFor(opening.board);
    const board = opening.board === 'fit' ? holding(wanted, await client.call('bounds')) : wanted;
    await client.call('edit', { kind: 'board', board, layout, focus: centreOf(viewport.visible), centre: true });
    // Cells dropped here were never on the board, so there is nothing to undo.
    const { toast } = editor.ui.getState();
    if (toast) editor.toast(toast.text);
  }
  // Opening it again makes the result the start of history.
  const { bytes } = await client.call('save', null);
  await boards.open(bytes, 'storage', false);
  editor.autosave.latest = bytes;
}

export async function openFirstBoard(editor: Editor): Promise<void> {
  const { pattern, rule, board = 'fit', autoplay, address } = editor.opening;
  const { room } = editor.viewport;
  // An address that names a board asks for that one, while a prop only says how to begin.
  await editor.autosave.restore(!(address && editor.opening.board), async () => {
    await editor.welcome(board, LIFE);
    if (rule) await tolerate(editor, async () => editor.welcome(board, parseRule(rule)));
    if (pattern) await tolerate(editor, () => startWithPattern(editor, pattern));
  });
  editor.ready = true;
  if (!sameSize(room, editor.viewport.room))
    await (editor.untouched ? editor.welcome() : editor.boards.adopt(editor.outline, 'storage'));
  if (address && isLink(address.fragment())) await tolerate(editor, () => openLink(editor, address));
  editor.frames.want();
  if (autoplay) play(editor);
}
