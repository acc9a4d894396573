import type { Way } from '../../analysis/forecast/collisions.ts';
import type { Basics } from '../basics.ts';
import type { OpenBoard } from '../board/open-board.ts';
import { landedUnder } from '../library/catalogue.ts';
import { countOf } from '../numbers.ts';
import type { Playback } from '../playback/playback.ts';
import type { Tasks } from '../tasks.ts';
import type { Stamping } from '../tools/stamping.ts';
import type { Viewport } from '../view/viewport.ts';
import { ghostFrom } from './ghosts.ts';

interface Needs extends Basics {
  board: Pick<OpenBoard, 'ask' | 'on' | 'changes'>;
  viewport: Pick<Viewport, 'visible'>;
  stamping: Pick<Stamping, 'ghostOf' | 'landing' | 'park' | 'place'>;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  tasks: Pick<Tasks, 'run'>;
}

/** What was tried holds only for this stamp, on the board as it is. */
function withdrawOnChange({ board, ui }: Needs): void {
  const name = ui.getState().stamp?.name;
  const withdraw = () => {
    for (const stop of listening) stop();
    const { stamp, panel } = ui.getState();
    ui.patch({
      stamp: stamp?.snaps ? { ...stamp, snaps: undefined } : stamp,
      panel: panel?.kind === 'ways' ? null : panel,
    });
  };
  const listening = [
    board.on('changed', withdraw),
    board.on('ticked', withdraw),
    ui.subscribe(({ stamp }) => stamp?.name === name || withdraw()),
  ];
}

/** A gallery of collisions for a spaceship, and places to snap to for a still life. */
export async function tryEveryWay(needs: Needs): Promise<void> {
  const { board, viewport, stamping, playback, tasks, ui, messages, surface } = needs;
  const { stamp, info } = ui.getState();
  if (!stamp) return;
  playback.pauseIfPlaying();
  const { changes } = board;
  const near = stamping.ghostOf(stamp).centre;
  const trial = { cells: landedUnder(stamp, info.rule), target: stamp.target ?? null, near, visible: viewport.visible };
  const found = await tasks.run('Trying every way', async (call) => call('everyWay', await board.ask('read'), trial));
  if (ui.getState().stamp?.cells !== stamp.cells) return;
  if (board.changes !== changes) return messages.toast('The board changed, so the ways were dropped');
  // They were tried by adding the cells.
  ui.patch({ pasteMode: 'or' });
  if ('collisions' in found) {
    stamping.park(near);
    ui.patch({ panel: { kind: 'ways', ...found } });
  } else if (found.catches.length === 0)
    return messages.toast(`There is no place in view where the ${stamp.name} stops a ship and survives`);
  else {
    const snaps = found.catches.map(({ cells }) => ghostFrom(cells));
    stamping.park(snaps[0].centre, { snaps });
    // So that the arrows and Enter go to the stamp.
    surface.focusCanvas();
    messages.toast(
      `It stops a ship and survives at ${countOf(snaps.length, 'place')}. It snaps to them, already turned.`,
    );
  }
  withdrawOnChange(needs);
}

/** Shows the stamp where a way starts. */
export function showWay({ stamping }: Pick<Needs, 'stamping'>, way: Way): void {
  const { centre, ...shape } = ghostFrom(way.cells);
  stamping.park(centre, { ...shape, earlier: [] });
}

export function placeWay(needs: Pick<Needs, 'stamping' | 'surface' | 'ui' | 'messages'>, way: Way): void {
  const { stamp } = needs.ui.getState();
  if (stamp && needs.stamping.landing(stamp, ghostFrom(way.cells)).clipped > 0n)
    return needs.messages.toast('That way starts beyond the edge. Move the target further in.');
  showWay(needs, way);
  needs.stamping.place(null, false);
  needs.surface.focusCanvas();
}
