import { createStore } from 'zustand/vanilla';
import { boardRect } from '../../life/topology/board.ts';
import type { OpenBoard, BoardSource } from '../board/open-board.ts';
import type { Arrival } from '../host/contributions.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { Playback } from '../playback/playback.ts';
import type { InitialOptions } from '../state/initial-options.ts';
import type { SharedState } from '../state/shared-state.ts';
import { hasFreeCamera, uncoverBoard, USUAL_PACE } from '../state/ui-state.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Sizing } from './sizing.ts';
import { viewStateOf } from './view-state.ts';

/** A saved view that must shrink below this share of its scale was made on a much larger screen. */
const SHRUNK_BELOW_SHARE = 0.7;

interface OpenerDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'open' | 'on'>;
  viewport: Viewport;
  sizing: Pick<Sizing, 'settle'>;
  playback: Pick<Playback, 'pauseIfPlaying' | 'rewind'>;
  features: FeatureHost;
  initialOptions: Pick<InitialOptions, 'speed'>;
}

/** Opens a saved board, from a file, a link or storage, and shows it as it was saved or else whole. */
export type Opener = (bytes: unknown, source: Omit<BoardSource, 'viewState'>, undoable: boolean) => Promise<void>;

export function createOpener(dependencies: OpenerDependencies) {
  const { board, viewport, sizing, playback, features, ui, messages, initialOptions } = dependencies;
  /** The number of boards that are being opened. Other code that moves the camera waits until this is 0. */
  const openingsUnderWay = createStore(() => 0);
  let dismissDiedOutToast = () => {};
  board.on('changing', () => dismissDiedOutToast());

  /** Opens the board, resets the tools and sets the camera. */
  async function openAndShow(bytes: unknown, source: BoardSource): Promise<Arrival> {
    const { viewpoint, bounds, generation, diedOut } = await board.open(bytes, source);
    ui.patch({ selection: null, stamp: null, toast: null, ...USUAL_PACE });
    if (features.activeTool()) ui.patch({ tool: 'draw' });
    uncoverBoard(ui);
    const { board: edges, layout } = board.info;
    if (viewpoint) viewport.show(viewpoint, { wholeArea: source.ownSize === true });
    else viewport.fitFirstView(edges.kind === 'bounded' ? boardRect(edges) : bounds);
    await sizing.settle();
    // An empty canvas looks like lost work, so a board that has died out says so.
    const rewind = { label: 'Back to its start', run: () => messages.attempt(playback.rewind()) };
    if (diedOut) dismissDiedOutToast = messages.toastWhileTrue('This board has died out', rewind);

    const stateIfNew = source.record === undefined ? 'fresh' : 'stored';
    const state = source.resumes ? 'resumed' : stateIfNew;
    const ownScale = viewpoint?.scale ?? (layout.kind === 'fit' && source.ownSize ? layout.cellPx : undefined);
    const isShrunk = state === 'fresh' && viewport.camera.scale < SHRUNK_BELOW_SHARE * (ownScale ?? 0);
    return { bounds, generation, ownScale, isShrunk, state };
  }

  /**
   * Lets a feature set the camera and the speed from the board's annotations. A board with none loads no feature,
   * unless its view must be adapted to a smaller screen.
   */
  async function applyAnnotations(arrival: Arrival): Promise<void> {
    if (!arrival.isShrunk && !features.isRequested('directArrival')) return;
    const directArrival = await features.loadProvided('directArrival');
    await directArrival?.(arrival);
  }

  /** A pattern too large to show cell by cell gets an automatic step, unless its annotations or the host time its run. */
  function chooseStep({ bounds }: Arrival): void {
    const { width, height } = viewport.size;
    const { speed = initialOptions.speed, step, loop, stop, track, waypoints } = board.info.annotations ?? {};
    const isTimed = (speed ?? step ?? loop ?? stop ?? track ?? waypoints) !== undefined;
    const isLarge = bounds !== null && (bounds.width > width || bounds.height > height);
    if (isLarge && !isTimed && hasFreeCamera(ui.getState())) ui.patch({ stepChoice: 'auto' });
  }

  const open: Opener = async (bytes, source, undoable) => {
    playback.pauseIfPlaying();
    const viewState = undoable ? viewStateOf(viewport, ui.getState()) : undefined;
    openingsUnderWay.setState((count) => count + 1);
    try {
      const arrival = await openAndShow(bytes, { ...source, viewState });
      chooseStep(arrival);
      // The cells are open by now, so a failure here is only reported.
      await applyAnnotations(arrival).catch(messages.report);
    } finally {
      openingsUnderWay.setState((count) => count - 1);
    }
  };

  return { open, openingsUnderWay };
}
