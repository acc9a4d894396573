import type { EaterPlacement } from '../../../analysis/forecast/eater-placements.ts';
import type { Collision } from '../../../analysis/forecast/collisions.ts';
import type { tasks as constructionTasks } from '../tasks.ts';
import { messageOf } from '../../../life/errors.ts';
import { sameRect, rectAround } from '../../../life/geometry/geometry.ts';
import { Interrupted } from '../../../rpc/client.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { cellsUnderRule } from '../../../editor/patterns/catalogue.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { UiState } from '../../../editor/state/ui-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Stamping } from '../../../editor/tools/stamping.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { ghostFrom } from './ghosts.ts';
import { bestOf, placementsInWords } from './descriptions.ts';

interface EveryWayDependencies extends SharedState {
  board: Pick<OpenBoard, 'ask' | 'on' | 'changes'>;
  viewport: Pick<Viewport, 'visible' | 'on'>;
  stamping: Pick<Stamping, 'ghostOf' | 'placementOf' | 'park' | 'place'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  tasks: Pick<Tasks, 'of'>;
}

interface EveryWayContext extends EveryWayDependencies {
  /** `withdraw` takes back all that the last try found or said. */
  lastTry: { withdraw?: () => void };
}

/** Calls `withdraw` once: when the board changes or runs, when `hasLapsed` says so, or when the next try ends. */
function withdrawOnChange(
  { board, viewport, ui, lastTry }: EveryWayContext,
  hasLapsed: () => boolean,
  withdraw: () => void,
): void {
  const end = () => {
    for (const stop of listening) stop();
    lastTry.withdraw = undefined;
    withdraw();
  };
  const review = () => hasLapsed() && end();
  const listening = [
    board.on('changed', end),
    board.on('ticked', end),
    ui.subscribe(review),
    viewport.on('moved', review),
  ];
  lastTry.withdraw = end;
}

/** What was found holds only for this stamp, on the board as it is. `unsay` takes back what was said of it. */
function keepUntilChange(dependencies: EveryWayContext, unsay = () => {}): void {
  const { ui } = dependencies;
  const name = ui.getState().stamp?.name;
  const withdraw = () => {
    const { stamp, panel } = ui.getState();
    ui.patch({
      stamp: stamp?.snaps ? { ...stamp, snaps: undefined } : stamp,
      panel: panel?.kind === 'ways' ? null : panel,
    });
    unsay();
  };
  withdrawOnChange(dependencies, () => ui.getState().stamp?.name !== name, withdraw);
}

/** A complaint holds only for this stamp, turned this way, with this selection. One about the view also goes with that. */
function complainUntilChange(dependencies: EveryWayContext, text: string, unsay: () => void): void {
  const { ui, viewport } = dependencies;
  const tried = ui.getState();
  const view = text.includes('in view') ? viewport.visible : null;
  const hasLapsed = () => {
    const { stamp, selection } = ui.getState();
    const isSameStamp = stamp?.cells === tried.stamp?.cells && stamp?.target === tried.stamp?.target;
    return !isSameStamp || selection !== tried.selection || (view !== null && !sameRect(view, viewport.visible));
  };
  withdrawOnChange(dependencies, hasLapsed, unsay);
}

function reportUntilChange(dependencies: EveryWayContext, error: unknown): void {
  const { ui, messages } = dependencies;
  messages.report(error);
  const { notice } = ui.getState();
  // Another notice may have taken its place by then.
  complainUntilChange(dependencies, messageOf(error), () => ui.getState().notice === notice && messages.dropNotice());
}

/** The stamp snaps to the best of the places, and the toast offers the rest. */
function offerCatches(dependencies: EveryWayContext, all: readonly EaterPlacement[]): void {
  const { stamping, screenHooks, messages } = dependencies;
  let unsay = () => {};
  const best = bestOf(all);
  const offer = (placements: readonly EaterPlacement[]) => {
    const snaps = placements.map(({ cells }) => ghostFrom(cells));
    stamping.park(ghostFrom(best[0].cells).centre, { snaps });
    // So that the arrows and Enter go to the stamp.
    screenHooks.focusCanvas();
    const showAll = {
      label: `Show all ${formatCount(all.length)}`,
      run: () => offer(all),
      isStillValid: ({ stamp }: UiState) => stamp?.snaps === snaps,
    };
    unsay = messages.toastWhileTrue(
      placementsInWords(placements),
      placements.length < all.length ? showAll : undefined,
    );
  };
  offer(best);
  keepUntilChange(dependencies, () => unsay());
}

/** A gallery of collisions for a spaceship, and places to snap to for a still life. */
async function tryEveryWay(dependencies: EveryWayContext): Promise<void> {
  const { board, viewport, stamping, playback, tasks, ui, messages } = dependencies;
  const { stamp, info } = ui.getState();
  if (!stamp) return;
  playback.pauseIfPlaying();
  const { changes } = board;
  const near = stamping.ghostOf(stamp).centre;
  const trial = {
    cells: cellsUnderRule(stamp, info.rule),
    target: stamp.target ?? null,
    near,
    visible: viewport.visible,
  };
  const found = await tasks
    .of<typeof constructionTasks>('construction')
    .run('Trying every way', async (call) => call('everyWay', { board: await board.ask('read'), ...trial }))
    .catch((error: unknown) => ({ error }));
  if (ui.getState().stamp?.cells !== stamp.cells) return;
  if ('error' in found && found.error instanceof Interrupted) return;
  if (board.changes !== changes) return messages.toast('The board changed, so the ways were dropped');
  dependencies.lastTry.withdraw?.();
  if ('error' in found) return reportUntilChange(dependencies, found.error);
  // They were tried by adding the cells.
  ui.patch({ pasteMode: 'or' });
  if ('collisions' in found) {
    stamping.park(near);
    const { collisions } = found;
    const subject = collisions.target.length > 0 ? rectAround(collisions.target) : undefined;
    ui.patch({ panel: { kind: 'ways', collisions, subject } });
    return keepUntilChange(dependencies);
  }
  if (found.placements.length > 0) return offerCatches(dependencies, found.placements);
  const text = `No place was found in view where the ${stamp.name} stops a ship and survives`;
  complainUntilChange(dependencies, text, messages.toastWhileTrue(text));
}

/** Makes the handler of Try every way. Each try takes back what the one before it found. */
export function createEveryWay(dependencies: EveryWayDependencies): () => Promise<void> {
  const context = { ...dependencies, lastTry: {} };
  return () => tryEveryWay(context);
}

/** Shows the stamp where a way starts. */
export function previewCollision({ stamping }: Pick<EveryWayContext, 'stamping'>, way: Collision): void {
  const { centre, ...shape } = ghostFrom(way.cells);
  stamping.park(centre, { ...shape, earlier: [] });
}

export function placeCollision(
  dependencies: Pick<EveryWayContext, 'stamping' | 'screenHooks' | 'ui' | 'messages'>,
  way: Collision,
): void {
  const { stamp } = dependencies.ui.getState();
  if (stamp && dependencies.stamping.placementOf(stamp, ghostFrom(way.cells)).clipped > 0n)
    return dependencies.messages.toast('That way starts beyond the edge. Move the target further in.');
  previewCollision(dependencies, way);
  dependencies.stamping.place(null, false);
  dependencies.screenHooks.focusCanvas();
}
