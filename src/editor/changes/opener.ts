import type { Arrival } from '../host/contributions.ts';
import { createStore } from 'zustand/vanilla';
import type { FeatureHost } from '../host/feature-host.ts';
import { boardRect } from '../../life/topology/board.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Playback } from '../playback/playback.ts';
import { uncoverBoard } from '../state/ui-state.ts';
import type { Viewport } from '../view/viewport.ts';
import type { OpenBoard, BoardSource } from '../board/open-board.ts';
import type { Sizing } from './sizing.ts';

/** A shared view that is less than this share of its own size was made on a much larger screen. */
const SHRUNK = 0.7;

interface OpenerDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'open' | 'on'>;
  viewport: Viewport;
  sizing: Pick<Sizing, 'settle'>;
  playback: Pick<Playback, 'pauseIfPlaying' | 'rewind'>;
  features: FeatureHost;
}

/** Opens a saved board, from a file, a link or storage, and shows it as it was saved or else whole. */
export type Opener = (bytes: unknown, source: Omit<BoardSource, 'viewState'>, undoable: boolean) => Promise<void>;

export function createOpener({ board, viewport, sizing, playback, features, ui, messages }: OpenerDependencies) {
  /** How many boards are being opened. Whatever else moves the camera keeps out of the way until none is. */
  const openingsUnderWay = createStore(() => 0);
  let withdrawDiedOut = () => {};
  board.on('changing', () => withdrawDiedOut());

  async function place(bytes: unknown, source: BoardSource): Promise<Arrival> {
    const { viewpoint, bounds, generation, diedOut } = await board.open(bytes, source);
    ui.patch({ selection: null, stamp: null, toast: null, follow: false, stepPower: 0, speedOverride: null });
    if (features.activeTool()) ui.patch({ tool: 'draw' });
    uncoverBoard(ui);
    const { board: edges, layout } = board.info;
    if (viewpoint) viewport.show(viewpoint, { wholeArea: source.ownSize === true });
    else viewport.fitFirstView(edges.kind === 'bounded' ? boardRect(edges) : bounds);
    await sizing.settle();
    // An empty canvas looks like lost work.
    const rewind = { label: 'Back to its start', run: () => messages.attempt(playback.rewind()) };
    if (diedOut) withdrawDiedOut = messages.toastWhileTrue('This board has died out', rewind);

    const state = source.resumes ? 'resumed' : source.record === undefined ? 'fresh' : 'stored';
    const ownScale = viewpoint?.scale ?? (layout.kind === 'fit' && source.ownSize ? layout.cellPx : undefined);
    const isShrunk = state === 'fresh' && viewport.camera.scale < SHRUNK * (ownScale ?? 0);
    return { bounds, generation, ownScale, isShrunk, state };
  }

  /** A board with no annotations needs no feature's code, unless its view must be suited to a smaller screen. */
  async function direct(arrival: Arrival): Promise<void> {
    if (!arrival.isShrunk && !features.isRequested('directArrival')) return;
    const directArrival = await features.loadProvided('directArrival');
    await directArrival?.(arrival);
  }

  const open: Opener = async (bytes, source, undoable) => {
    playback.pauseIfPlaying();
    const viewState = undoable ? { viewpoint: viewport.viewpoint, selection: ui.getState().selection } : undefined;
    openingsUnderWay.setState((count) => count + 1);
    try {
      const arrival = await place(bytes, { ...source, viewState });
      // The cells are open by now, so a failure here is only reported.
      await direct(arrival).catch(messages.report);
    } finally {
      openingsUnderWay.setState((count) => count - 1);
    }
  };

  return { open, openingsUnderWay };
}
