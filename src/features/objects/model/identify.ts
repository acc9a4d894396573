import { createStore } from 'zustand/vanilla';
import type { FoundObject } from '../../../analysis/census/describe.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { FeatureHost } from '../../../editor/host/feature-host.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { rectAround } from '../../../life/geometry/geometry.ts';
import type { tasks as objectsTasks } from '../tasks.ts';
import type { CensusRow } from './census-rows.ts';

/** What Identify has found. */
export interface Census {
  readonly objects: readonly FoundObject[];
  /** The apgcode of the row that is chosen. */
  readonly chosen: string | null;
  readonly ofSelection: boolean;
}

interface IdentifyDependencies extends SharedState {
  board: Pick<OpenBoard, 'on' | 'ask' | 'changes'>;
  viewport: Viewport;
  playback: Pick<Playback, 'pauseIfPlaying'>;
  tasks: Pick<Tasks, 'of'>;
  features: Pick<FeatureHost, 'loadProvided'>;
}

/** The Identify command, and the census that it shows. */
export function createIdentify({
  board,
  viewport,
  playback,
  tasks,
  features,
  settings,
  ui,
  messages,
  screenHooks,
}: IdentifyDependencies) {
  /** The last result. It is null once the board has changed or run, or the panel has closed. */
  const census = createStore<Census | null>(() => null);
  census.subscribe(() => screenHooks.wake());
  board.on('changed', () => census.setState(null));
  ui.subscribe(({ panel, playing }) => {
    if (playing || panel?.kind !== 'objects') census.setState(null);
  });

  return {
    census,

    async run(this: void): Promise<void> {
      playback.pauseIfPlaying();
      const { selection } = ui.getState();
      let { changes } = board;
      const objects = await tasks.of<typeof objectsTasks>('objects').run('Identifying', async (call) => {
        const [bytes, cards] = await Promise.all([board.ask('read'), features.loadProvided('patternCards')]);
        // Restoring the board on a new worker counts as a change. That is no reason to give up, so it is read again.
        const isStale = changes !== board.changes;
        changes = board.changes;
        const current = isStale ? await board.ask('read') : bytes;
        const found = await call('identify', { board: current, selection, shapes: cards?.builtInShapes() });
        return cards?.nameObjects(current, found) ?? found;
      });
      if (board.changes !== changes || ui.getState().playing)
        return messages.toast('The board changed, so Identify was dropped');
      ui.patch({ panel: { kind: 'objects' } });
      census.setState({ objects, chosen: null, ofSelection: selection !== null });
    },

    /**
     * Highlights one kind of object, and brings all of them into view. Choosing the same row again undoes the
     * highlight.
     */
    choose({ apgcode, objects }: CensusRow): void {
      const found = census.getState();
      if (!found) return;
      const chosen = found.chosen === apgcode ? null : apgcode;
      census.setState({ chosen });
      ui.patch({ follow: false });
      if (!chosen) return;
      const corners = objects.flatMap(({ rect }) => [rect, { x: rect.x + rect.width, y: rect.y + rect.height }]);
      viewport.frame(rectAround(corners), Math.max(viewport.camera.scale, settings.getState().cellSize));
    },
  };
}

export type Identify = ReturnType<typeof createIdentify>;
