import { centredOn, centreOf, type Point, type Turn } from '../../life/geometry/geometry.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { translate } from '../../life/pattern/pattern.ts';
import { turn, turnSize } from '../../life/pattern/turn.ts';
import type { Editor } from '../editor.ts';
import type { Stamp } from '../library/catalogue.ts';
import { CELL_PX } from '../settings.ts';
import { hasCamera, type Action } from '../state.ts';

const MOST_CELLS_JOURNALLED = 5000;

/** A way to make room for a stamp that is larger than the view, if it is. */
function roomFor(editor: Editor, { size }: Stamp): Action | null {
  const { viewport, boards } = editor;
  const { visible, room } = viewport;
  if (size.width <= visible.width && size.height <= visible.height) return null;
  if (hasCamera(editor.ui.getState()))
    return { label: 'Zoom out', run: () => viewport.frame(centredOn(centreOf(visible), size)) };
  const cellPx = Math.floor(Math.min(room.width / (size.width + 4), room.height / (size.height + 4)));
  return editor.outline.layout.kind === 'fit' && cellPx >= CELL_PX.min
    ? { label: 'Zoom out', run: () => boards.setCellSize(cellPx) }
    : { label: 'Use Infinite', run: () => editor.attempt(boards.choose('infinite', boards.boardFor('infinite'))) };
}

export function arm(editor: Editor, stamp: Stamp): void {
  editor.patch({ stamp, selection: null, dialog: null });
  editor.surface.revealCanvas?.();
  const { board } = editor.outline;
  const remedy = roomFor(editor, stamp);
  if (remedy)
    editor.toast(`${stamp.name} will not fit. Zoom out to make room.`, {
      ...remedy,
      stands: (state) => state.stamp !== null && state.outline.board === board,
    });
  else editor.say(`${stamp.name} ready to stamp. Click the board, or press Enter.`);
}

export function turnStamp(editor: Editor, how: Turn): void {
  const { stamp } = editor.ui.getState();
  if (!stamp) return;
  editor.patch({ stamp: { ...stamp, cells: turn(stamp.cells, stamp.size, how), size: turnSize(stamp.size, how) } });
  editor.say(how === 'rotate' ? 'Rotated' : 'Flipped');
}

export function placeStamp(editor: Editor, centre: Point, keepArmed: boolean): void {
  const { stamp } = editor.ui.getState();
  if (!stamp) return;
  const { x, y } = centredOn(centre, stamp.size);
  const cells = translate(stamp.cells, x, y);
  if ((cells.root?.population ?? 0) <= MOST_CELLS_JOURNALLED) editor.autosave.noteStroke(cellsOf(cells), true);
  editor.attempt(editor.edit({ kind: 'stamp', cells }));
  const clipped = editor.outline.board.kind === 'bounded' && !hasCamera(editor.ui.getState()) && roomFor(editor, stamp);
  editor.toast(`Stamped: ${stamp.name}${clipped ? ' (clipped: zoom out to fit it)' : ''}`);
  if (!keepArmed) editor.patch({ stamp: null });
}

/** The middle of the whole cells in view. */
export const stampAtCentre = (editor: Editor, keepArmed = false): void =>
  placeStamp(editor, centreOf(editor.viewport.visible), keepArmed);
