import { boardRect } from '../../life/topology/board.ts';
import type { Basics } from '../basics.ts';
import type { Playback } from '../playback/playback.ts';
import { uncoverBoard } from '../state.ts';
import type { Viewport } from '../view/viewport.ts';
import type { OpenBoard, Source } from './open-board.ts';
import type { Sizing } from './sizing.ts';

interface Needs extends Basics {
  board: Pick<OpenBoard, 'info' | 'open'>;
  viewport: Viewport;
  sizing: Pick<Sizing, 'settle' | 'endResize'>;
  playback: Pick<Playback, 'pauseIfPlaying' | 'rewind'>;
}

/** Opens a saved board, from a file, a link or storage, and shows it as it was saved or else whole. */
export type Opener = (bytes: unknown, source: Omit<Source, 'bookmark'>, undoable: boolean) => Promise<void>;

export const createOpener =
  ({ board, viewport, sizing, playback, settings, ui, messages }: Needs): Opener =>
  async (bytes, source, undoable) => {
    playback.pauseIfPlaying();
    sizing.endResize();
    const bookmark = undoable ? { viewpoint: viewport.viewpoint, selection: ui.getState().selection } : undefined;
    const { viewpoint, bounds, diedOut } = await board.open(bytes, { ...source, bookmark });
    ui.patch({ selection: null, stamp: null, toast: null, follow: false, stepPower: 0, pace: null });
    uncoverBoard(ui);
    const edges = board.info.board;
    if (viewpoint) viewport.show(viewpoint, { wholeArea: source.ownSize === true });
    else viewport.fit(edges.kind === 'bounded' ? boardRect(edges) : bounds, settings.getState().cellSize * 2);
    await sizing.settle();
    // An empty canvas looks like lost work.
    const rewind = { label: 'Back to its start', run: () => messages.attempt(playback.rewind()) };
    if (diedOut) messages.toast('This board has died out', rewind);
  };
