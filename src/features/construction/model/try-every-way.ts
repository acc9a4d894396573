// The Try every way command. For a spaceship it lists every collision with a target, and for a still life every
// position at which it eats a passing ship. The results are cleared as soon as they may be out of date.
import type { Collision } from '../../../analysis/forecast/collisions.ts';
import type { EaterPlacement } from '../../../analysis/forecast/eater-placements.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { cellsUnderRule } from '../../../editor/patterns/catalogue.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import { boardUnder } from '../../../editor/state/armed-stamp.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { UiState } from '../../../editor/state/ui-state.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { messageOf } from '../../../life/errors.ts';
import { sameRect, rectAround } from '../../../life/geometry/geometry.ts';
import { Interrupted } from '../../../rpc/client.ts';
import type { tasks as constructionTasks } from '../tasks.ts';
import { bestOf, placementsInWords } from './descriptions.ts';
import { ghostFrom } from './ghosts.ts';

interface EveryWayDependencies extends SharedState {
  board: Pick<OpenBoard, 'ask' | 'on' | 'changes'>;
  viewport: Pick<Viewport, 'visible' | 'on'>;
  stamping: Pick<Stamping, 'ghostOf' | 'placementOf' | 'park' | 'place'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  tasks: Pick<Tasks, 'of'>;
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

/** Results hold only for this stamp on the board as it is. When either changes, they go, and so does their message. */
function keepResultsUntilChange(dependencies: EveryWayContext, dismissMessage = () => {}): void {
  const { ui } = dependencies;
  const name = ui.getState().stamp?.name;
  const clear = () => {
    const { stamp, panel } = ui.getState();
    ui.patch({
      stamp: stamp?.snaps ? { ...stamp, snaps: undefined } : stamp,
      panel: panel?.kind === 'ways' ? null : panel,
    });
    dismissMessage();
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

/** Has the stamp snap to the best of the placements, and shows a toast with a button for the rest. */
function snapToPlacements(dependencies: EveryWayContext, all: readonly EaterPlacement[]): void {
  const { stamping, screenHooks, messages } = dependencies;
  let dismissMessage = () => {};
  const best = bestOf(all);
  const snapTo = (placements: readonly EaterPlacement[]) => {
    const snaps = placements.map(({ cells }) => ghostFrom(cells));
    stamping.park(ghostFrom(best[0].cells).centre, { snaps });
    // With the focus on the canvas, the arrows and Enter go to the stamp.
    screenHooks.focusCanvas();
    const showAll = {
      label: `Show all ${formatCount(all.length)}`,
      run: () => snapTo(all),
      isStillValid: ({ stamp }: UiState) => stamp?.snaps === snaps,
    };
    dismissMessage = messages.toastWhileTrue(
      placementsInWords(placements),
      placements.length < all.length ? showAll : undefined,
    );
  };
  snapTo(best);
  keepResultsUntilChange(dependencies, () => dismissMessage());
}

/** Opens a panel of collisions for a spaceship, or gives a still life positions to snap to. */
async function tryEveryWay(dependencies: EveryWayContext): Promise<void> {
  const { board, viewport, stamping, playback, tasks, ui, messages } = dependencies;
  const { stamp, info } = ui.getState();
  if (!stamp) return;
  playback.pauseIfPlaying();
  const { changes } = board;
  const near = stamping.ghostOf(stamp).centre;
  const input = {
    cells: cellsUnderRule(stamp, info.rule),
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
  if ('collisions' in found) {
    stamping.park(near);
    const { collisions } = found;
    const subject = collisions.target.length > 0 ? rectAround(collisions.target) : undefined;
    ui.patch({ panel: { kind: 'ways', collisions, subject } });
    return keepResultsUntilChange(dependencies);
  }
  if (found.placements.length > 0) return snapToPlacements(dependencies, found.placements);
  const text = `No place was found in view where the ${stamp.name} stops a ship and survives`;
  keepFailureUntilChange(dependencies, text, messages.toastWhileTrue(text));
}

/** Makes the handler of Try every way. Each try clears the results of the one before it. */
export function createEveryWay(dependencies: EveryWayDependencies): () => Promise<void> {
  const context = { ...dependencies, lastTry: {} };
  return () => tryEveryWay(context);
}

/** Moves the stamp to where a collision starts, in the phase that the collision needs. */
export function previewCollision({ stamping }: Pick<EveryWayContext, 'stamping'>, collision: Collision): void {
  const { centre, ...shape } = ghostFrom(collision.cells);
  stamping.park(centre, { ...shape, earlier: [] });
}

export function placeCollision(
  dependencies: Pick<EveryWayContext, 'stamping' | 'screenHooks' | 'ui' | 'messages'>,
  collision: Collision,
): void {
  const { stamp } = dependencies.ui.getState();
  if (stamp && dependencies.stamping.placementOf(stamp, ghostFrom(collision.cells)).clipped > 0n)
    return dependencies.messages.toast('That way starts beyond the edge. Move the target further in.');
  previewCollision(dependencies, collision);
  dependencies.stamping.place(null, false);
  dependencies.screenHooks.focusCanvas();
}
