import { clamp } from '../../life/bits.ts';
import { intersect, sameRect, type Rect, type Turn } from '../../life/geometry/geometry.ts';
import { turnSize } from '../../life/pattern/turn.ts';
import { boardRect } from '../../life/topology/board.ts';
import type { GestureId, SelectionAction } from '../../simulation/protocol.ts';
import type { Editor } from '../editor.ts';
import { formatCount } from '../numbers.ts';
import { newSeed, pauseIfPlaying } from '../transport.ts';

/** Selections are rectangles of doubles, which are exact only this far out. */
const FARTHEST = 2 ** 52;

export function select(editor: Editor, rect: Rect | null): void {
  const { board } = editor.outline;
  const selection =
    rect &&
    intersect(
      rect,
      board.kind === 'bounded'
        ? boardRect(board)
        : { x: -FARTHEST, y: -FARTHEST, width: 2 * FARTHEST, height: 2 * FARTHEST },
    );
  const before = editor.ui.getState().selection;
  if (before && selection && sameRect(before, selection)) return;
  editor.patch({ selection: selection?.width && selection.height ? selection : null, stamp: null });
}

export function announceSelection(editor: Editor): void {
  const { selection } = editor.ui.getState();
  if (selection) editor.say(`Selected ${formatCount(selection.width)} by ${formatCount(selection.height)} cells`);
}

export async function selectAll(editor: Editor): Promise<void> {
  pauseIfPlaying(editor);
  select(editor, (await editor.client.call('bounds')) ?? editor.viewport.visible);
  editor.patch({ tool: 'select' });
  announceSelection(editor);
}

function act(editor: Editor, action: SelectionAction, gesture?: GestureId): void {
  const rect = editor.ui.getState().selection;
  if (rect) editor.attempt(editor.edit({ kind: 'selection', rect, action }, gesture));
}

/** Carries the selection to a rectangle, stopping at the board's edges so that no cell falls off. */
export function carry(editor: Editor, wanted: Rect, turn?: Turn, gesture?: GestureId): void {
  const { board } = editor.outline;
  const { selection } = editor.ui.getState();
  const within = (start: number, length: number, side: number) =>
    clamp(start, Math.min(0, side - length), Math.max(0, side - length));
  const to =
    board.kind === 'plane'
      ? wanted
      : { ...wanted, x: within(wanted.x, wanted.width, board.width), y: within(wanted.y, wanted.height, board.height) };
  if (!selection || (!turn && sameRect(selection, to))) return;
  pauseIfPlaying(editor);
  act(editor, { kind: 'move', to, turn }, gesture);
  editor.patch({ selection: to });
}

export function nudge(editor: Editor, dx: number, dy: number): void {
  const { selection } = editor.ui.getState();
  if (selection) carry(editor, { ...selection, x: selection.x + dx, y: selection.y + dy });
}

export function turnSelection(editor: Editor, how: Turn): void {
  const { selection } = editor.ui.getState();
  if (!selection) return;
  const size = turnSize(selection, how);
  // Rounding towards zero brings four quarter turns back to the same place.
  const x = selection.x + Math.trunc((selection.width - size.width) / 2);
  const y = selection.y + Math.trunc((selection.height - size.height) / 2);
  carry(editor, { x, y, ...size }, how);
  editor.say(how === 'rotate' ? 'Rotated' : 'Flipped');
}

export function deleteSelection(editor: Editor): void {
  act(editor, { kind: 'delete' });
  editor.say('Deleted');
}

export function cropToSelection(editor: Editor): void {
  act(editor, { kind: 'crop' });
  editor.toast('Cropped to the selection');
}

export function fillSelection(editor: Editor): void {
  act(editor, { kind: 'fill', density: editor.settings.getState().density / 100, seed: newSeed(editor) });
  editor.say('Filled at random');
}
