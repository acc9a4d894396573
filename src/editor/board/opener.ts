import { boardRect } from '../../life/topology/board.ts';
import type { Basics } from '../basics.ts';
import type { Arrival } from '../guide/guide.ts';
import type { Guiding } from '../guide/guiding.ts';
import type { Playback } from '../playback/playback.ts';
import { uncoverBoard } from '../state.ts';
import type { Viewport } from '../view/viewport.ts';
import type { OpenBoard, Source } from './open-board.ts';
import type { Sizing } from './sizing.ts';

/** A shared view that is less than this share of its own size was made on a much larger screen. */
const SHRUNK = 0.7;

interface Needs extends Basics {
  board: Pick<OpenBoard, 'info' | 'open' | 'on'>;
  viewport: Viewport;
  sizing: Pick<Sizing, 'settle'>;
  playback: Pick<Playback, 'pauseIfPlaying' | 'rewind'>;
  guiding: Guiding;
}

/** Opens a saved board, from a file, a link or storage, and shows it as it was saved or else whole. */
export type Opener = (bytes: unknown, source: Omit<Source, 'viewState'>, undoable: boolean) => Promise<void>;

export function createOpener({ board, viewport, sizing, playback, guiding, ui, messages }: Needs): Opener {
  let withdrawDiedOut = () => {};
  board.on('changing', () => withdrawDiedOut());

  async function place(bytes: unknown, source: Source): Promise<Arrival> {
    const { viewpoint, bounds, generation, diedOut } = await board.open(bytes, source);
    const { marking } = ui.getState();
    ui.patch({ selection: null, stamp: null, toast: null, follow: false, stepPower: 0, pace: null });
    if (marking) ui.patch({ tool: 'draw' });
    uncoverBoard(ui);
    const { board: edges, layout } = board.info;
    if (viewpoint) viewport.show(viewpoint, { wholeArea: source.ownSize === true });
    else viewport.introduce(edges.kind === 'bounded' ? boardRect(edges) : bounds);
    await sizing.settle();
    // An empty canvas looks like lost work.
    const rewind = { label: 'Back to its start', run: () => messages.attempt(playback.rewind()) };
    if (diedOut) withdrawDiedOut = messages.toastWhileTrue('This board has died out', rewind);

    const state = source.resumes ? 'resumed' : source.record === undefined ? 'fresh' : 'stored';
    const ownScale = viewpoint?.scale ?? (layout.kind === 'fit' && source.ownSize ? layout.cellPx : undefined);
    const isShrunk = state === 'fresh' && viewport.camera.scale < SHRUNK * (ownScale ?? 0);
    return { bounds, generation, ownScale, isShrunk, state };
  }

  return (bytes, source, undoable) => {
    playback.pauseIfPlaying();
    const viewState = undoable ? { viewpoint: viewport.viewpoint, selection: ui.getState().selection } : undefined;
    return guiding(() => place(bytes, { ...source, viewState }));
  };
}
