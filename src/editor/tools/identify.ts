import type { tasks as objectsTasks } from '../../features/objects/tasks.ts';
import { rectAround } from '../../life/geometry/geometry.ts';
import type { Basics } from '../basics.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { Playback } from '../playback/playback.ts';
import type { Tasks } from '../tasks.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Row } from './census-rows.ts';

interface Needs extends Basics {
  board: Pick<OpenBoard, 'on' | 'ask' | 'changes'>;
  viewport: Viewport;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  tasks: Pick<Tasks, 'of'>;
}

export function createIdentify({ board, viewport, playback, tasks, settings, ui, messages }: Needs) {
  board.on('changed', () => ui.patch({ census: null }));
  ui.subscribe(({ panel }) => panel?.kind !== 'objects' && ui.patch({ census: null }));
  return {
    async run(): Promise<void> {
      playback.pauseIfPlaying();
      const { selection } = ui.getState();
      let { changes } = board;
      const objects = await tasks.of<typeof objectsTasks>('objects').run('Identifying', async (call) => {
        const bytes = await board.ask('read');
        // Putting the board on a new worker counts as a change, and is no reason to give up.
        const isStale = changes !== (changes = board.changes);
        return call('identify', { board: isStale ? await board.ask('read') : bytes, selection });
      });
      if (board.changes !== changes || ui.getState().playing)
        return messages.toast('The board changed, so Identify was dropped');
      ui.patch({ census: { objects, chosen: null, ofSelection: selection !== null }, panel: { kind: 'objects' } });
    },

    /** Highlights one kind of object, and brings all of them into view. */
    choose({ apgcode, objects }: Row): void {
      const { census } = ui.getState();
      if (!census) return;
      const chosen = census.chosen === apgcode ? null : apgcode;
      ui.patch({ census: { ...census, chosen }, follow: false });
      if (!chosen) return;
      const corners = objects.flatMap(({ rect }) => [rect, { x: rect.x + rect.width, y: rect.y + rect.height }]);
      viewport.frame(rectAround(corners), Math.max(viewport.camera.scale, settings.getState().cellSize));
    },
  };
}
