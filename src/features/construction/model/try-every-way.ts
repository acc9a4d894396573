// The Try every way command. It lists every collision of a spaceship with a target, or every meeting of a gun's stream
// with another, and takes a part to its nearest snap. The results are cleared as soon as they may be out of date.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { cellsUnderRule } from '../../../editor/patterns/catalogue.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import { boardUnder } from '../../../editor/state/armed-stamp.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { messageOf } from '../../../life/errors.ts';
import { centredOn, sameRect, rectAround } from '../../../life/geometry/geometry.ts';
import { Interrupted } from '../../../rpc/client.ts';
import type { tasks as constructionTasks } from '../tasks.ts';
import type { GalleryWay } from './gallery.ts';
import { ghostFrom } from './ghosts.ts';
import type { Snapping } from './snapping.ts';

interface EveryWayDependencies extends SharedState {
  board: Pick<OpenBoard, 'ask' | 'on' | 'changes'>;
  viewport: Pick<Viewport, 'visible' | 'on'>;
  stamping: Pick<Stamping, 'heldAt' | 'placementOf' | 'park' | 'place'>;
  snapping: Pick<Snapping, 'searchNow' | 'goToNearest' | 'whyNone' | 'note'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  tasks: Pick<Tasks, 'of' | 'watch'>;
}

interface EveryWayContext extends EveryWayDependencies {
  /** `clear` removes the results and the messages of the last try. */
  lastTry: { clear?: () => void };
}

/** Calls `clear` once: when the board changes or runs, when `isOutdated` says so, or when the next try ends. */
function clearOnChange(
  { board, viewport, ui, lastTry }: EveryWayContext,
  isOutdated: () => boolean,
  clear: () => void,
): void {
  const end = () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    lastTry.clear = undefined;
    clear();
  };
  const endIfOutdated = () => {
    if (isOutdated()) end();
  };
  const subscriptions = [
    board.on('changed', end),
    board.on('ticked', end),
    ui.subscribe(endIfOutdated),
    viewport.on('moved', endIfOutdated),
  ];
  lastTry.clear = end;
}

/** Results hold only for this stamp on the board as it is. When either changes, their panel closes. */
function keepResultsUntilChange(dependencies: EveryWayContext): void {
  const { ui } = dependencies;
  const name = ui.getState().stamp?.name;
  const clear = () => {
    if (ui.getState().panel?.kind === 'ways') ui.patch({ panel: null });
  };
  clearOnChange(dependencies, () => ui.getState().stamp?.name !== name, clear);
}

/**
 * A failure's message holds only for this stamp, in this orientation, with this selection. If its `text` is about what
 * is in view, it also goes when the view moves.
 */
function keepFailureUntilChange(dependencies: EveryWayContext, text: string, dismissMessage: () => void): void {
  const { ui, viewport } = dependencies;
  const tried = ui.getState();
  const view = text.includes('in view') ? viewport.visible : null;
  const isOutdated = () => {
    const { stamp, selection } = ui.getState();
    const isSameStamp = stamp?.cells === tried.stamp?.cells && stamp?.target === tried.stamp?.target;
    return !isSameStamp || selection !== tried.selection || (view !== null && !sameRect(view, viewport.visible));
  };
  clearOnChange(dependencies, isOutdated, dismissMessage);
}

function reportUntilChange(dependencies: EveryWayContext, error: unknown): void {
  const { ui, messages } = dependencies;
  messages.report(error);
  const { notice } = ui.getState();
  const dropNotice = () => {
    // Another notice may have replaced this one by then.
    if (ui.getState().notice === notice) messages.dropNotice();
  };
  keepFailureUntilChange(dependencies, messageOf(error), dropNotice);
}

/** Moves a part to the nearest place that it snaps to, or says why there is none. */
async function goToNearestSnap(dependencies: EveryWayContext): Promise<void> {
  const { snapping, screenHooks, messages, tasks, ui } = dependencies;
  const cells = ui.getState().stamp?.cells;
  const cancelling = new AbortController();
  const task = { label: 'Trying every way', cancel: () => cancelling.abort() };
  await tasks.watch(task, snapping.searchNow(cancelling.signal));
  const { stamp } = ui.getState();
  if (cancelling.signal.aborted || !stamp || stamp.cells !== cells) return;
  const hasSnapped = snapping.goToNearest();
  const text = hasSnapped ? 'Snapped to the nearest place. The dots mark the others.' : snapping.whyNone(stamp);
  // The forecast's note may be showing the reason already.
  if (text === snapping.note()) messages.announce(text);
  else keepFailureUntilChange(dependencies, text, messages.toastWhileTrue(text));
  // With the focus on the canvas, the arrows and Enter go to the stamp.
  if (hasSnapped) screenHooks.focusCanvas();
}

/** Opens a panel of results for a spaceship or a gun, or takes a part to its nearest snap. */
async function tryEveryWay(dependencies: EveryWayContext): Promise<void> {
  const { board, viewport, stamping, playback, tasks, ui, messages } = dependencies;
  const { stamp, info } = ui.getState();
  if (!stamp) return;
  playback.pauseIfPlaying();
  const { changes } = board;
  const near = stamping.heldAt(stamp);
  const { x, y } = centredOn(near, stamp.size);
  const input = {
    cells: cellsUnderRule(stamp, info.rule),
    corner: { x, y },
    target: stamp.target ?? null,
    near,
    visible: viewport.visible,
  };
  const found = await tasks
    .of<typeof constructionTasks>('construction')
    .run('Trying every way', async (call) =>
      call('everyWay', { board: await board.ask('read', boardUnder(stamp)), ...input }),
    )
    .catch((error: unknown) => ({ error }));
  if (ui.getState().stamp?.cells !== stamp.cells) return;
  if ('error' in found && found.error instanceof Interrupted) return;
  if (board.changes !== changes) return messages.toast('The board changed, so the ways were dropped');
  dependencies.lastTry.clear?.();
  if ('error' in found) return reportUntilChange(dependencies, found.error);
  // The results assume that the stamp's cells are added to the board's.
  ui.patch({ pasteMode: 'or' });
  // A gun that went on snapping would not be shown in the way that a card has.
  stamping.park(near, { isFree: 'meetings' in found });
  if ('isPart' in found) return goToNearestSnap(dependencies);
  const cells = 'meetings' in found ? found.meetings.map(({ point }) => point) : found.collisions.target;
  ui.patch({ panel: { kind: 'ways', ...found, subject: cells.length > 0 ? rectAround(cells) : undefined } });
  if ('meetings' in found) previewCollision(dependencies, found.meetings[0]);
  keepResultsUntilChange(dependencies);
}

/** Makes the handler of Try every way. Each try clears the results of the one before it. */
export function createEveryWay(dependencies: EveryWayDependencies): () => Promise<void> {
  const context = { ...dependencies, lastTry: {} };
  return () => tryEveryWay(context);
}

/** Moves the stamp to where a collision starts, in the phase that the collision needs. */
export function previewCollision(
  { stamping }: Pick<EveryWayContext, 'stamping'>,
  collision: Pick<GalleryWay, 'cells'>,
): void {
  const { centre, ...shape } = ghostFrom(collision.cells);
  stamping.park(centre, { ...shape, earlier: [] });
}

export function placeCollision(
  dependencies: Pick<EveryWayContext, 'stamping' | 'screenHooks' | 'ui' | 'messages'>,
  collision: Pick<GalleryWay, 'cells'>,
): void {
  const { stamp } = dependencies.ui.getState();
  if (stamp && dependencies.stamping.placementOf(stamp, ghostFrom(collision.cells)).clipped > 0n)
    return dependencies.messages.toast('That way starts beyond the edge. Move the target further in.');
  previewCollision(dependencies, collision);
  dependencies.stamping.place(null, false);
  dependencies.screenHooks.focusCanvas();
}
