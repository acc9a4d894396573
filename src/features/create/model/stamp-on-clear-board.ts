import { cellPxToFit, gridOf } from '../../../editor/board/layout.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { Changes } from '../../../editor/changes/changes.ts';
import type { Stamp } from '../../../editor/patterns/catalogue.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { centredOn, centreOf, type Size } from '../../../life/geometry/geometry.ts';
import { translate } from '../../../life/pattern/pattern.ts';
import { sourceOf } from '../../../life/rules/rule.ts';
import { boardRect, PLANE } from '../../../life/topology/board.ts';
import type { FreshBoard } from '../../../simulation/protocol.ts';

interface ClearBoardDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'beginGesture'>;
  viewport: Pick<Viewport, 'stageSize' | 'viewpoint' | 'frame'>;
  changes: Pick<Changes, 'freshBoard'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
}

/**
 * The board that Clear would make, if the stamp fits it. Otherwise a Fit board with smaller cells, or else the plane.
 */
function freshBoardFor(
  { width, height }: Size,
  { board, viewport: { stageSize }, changes, settings }: ClearBoardDependencies,
): FreshBoard {
  const usual = changes.freshBoard();
  const { board: edges, layout } = usual.another ?? board.info;
  const { rule = board.info.rule } = usual;
  if (edges.kind === 'plane') return usual;
  const size = usual.cut?.size ?? edges;
  if (width <= size.width && height <= size.height) return usual;
  const cellPx = cellPxToFit({ width, height }, layout, stageSize);
  if (cellPx) {
    const grid = { ...edges, ...gridOf(stageSize, cellPx) };
    return { rule, another: { ...sourceOf(rule), board: grid, layout: { kind: 'fit', cellPx } } };
  }
  const { cellSize } = settings.getState();
  return { rule, another: { ...sourceOf(rule), board: PLANE, layout: { kind: 'infinite', cellPx: cellSize } } };
}

/** Clears the board and puts a stamp whole in the middle of it, as one undo step. */
export async function stampOnClearBoard(
  dependencies: ClearBoardDependencies,
  { name, cells, size }: Stamp,
): Promise<void> {
  const { board, viewport, playback, settings, ui, messages } = dependencies;
  playback.pauseIfPlaying();
  ui.patch({ panel: null, stamp: null, selection: null, follow: false });
  const gesture = board.beginGesture();
  const cleared = gesture.edit(
    { kind: 'clear', ...freshBoardFor(size, dependencies) },
    { viewpoint: viewport.viewpoint },
  );
  const edges = board.info.board;
  const frame = centredOn(edges.kind === 'plane' ? { x: 0, y: 0 } : centreOf(boardRect(edges)), size);
  const stamped = gesture.edit({ kind: 'stamp', cells: translate(cells, frame.x, frame.y) });
  gesture.commit();
  viewport.frame(frame, settings.getState().cellSize);
  messages.toast(`Stamped: ${name}`);
  await Promise.all([cleared, stamped]);
}
