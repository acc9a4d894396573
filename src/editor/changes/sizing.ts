import type { FeatureHost } from '../host/feature-host.ts';
import type { LayoutKind } from '../../formats/stored/board-header.ts';
import { encodeBoard } from '../../formats/stored/saved-board.ts';
import { clamp } from '../../life/bits.ts';
import { sameSize, type Point, type Size } from '../../life/geometry/geometry.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../life/scene.ts';
import { PLANE, type Board } from '../../life/topology/board.ts';
import type { FitGrid } from '../../simulation/protocol.ts';
import type { SharedState } from '../state/shared-state.ts';
import { CELL_PX } from '../state/settings.ts';
import type { Viewport } from '../view/viewport.ts';
import { arrange, CLASSIC_BOARD, gridOf, type ArrangeCause } from '../board/layout.ts';
import type { OpenBoard } from '../board/open-board.ts';
import { createResizing } from './resizing.ts';

const ZOOM_STEP = Math.SQRT2;

/** The cells of a board that nothing has been opened on, and the middle of their view. */
export type Welcome = (kind: LayoutKind, board: Board, grid: Size) => { cells: Pattern; middle: Point };

interface SizingDependencies extends SharedState {
  welcome: Welcome;
  features: Pick<FeatureHost, 'openDialog'>;
  board: Pick<OpenBoard, 'info' | 'untouched' | 'open' | 'enlarge' | 'beginGesture' | 'on'>;
  viewport: Viewport;
}

/** Carries out what `arrange` decides when the room or the cell size changes. */
export function createSizing(dependencies: SizingDependencies) {
  const { board, viewport, welcome: welcomePattern, settings, ui, messages } = dependencies;
  const resizing = createResizing(dependencies);
  let isMeasured = false;

  const cutFor = (cause: ArrangeCause, stageSize = viewport.stageSize) => arrange(board.info, stageSize, cause).cut;

  function boardFor(kind: Exclude<LayoutKind, 'custom'>): Board {
    const { cellSize, wrap } = settings.getState();
    if (kind === 'fit') return { kind: 'bounded', ...gridOf(viewport.stageSize, cellSize), wrap };
    return kind === 'classic' ? CLASSIC_BOARD : PLANE;
  }

  /** Lays the welcome out afresh, in place of the board and its history. */
  async function welcome(kind = board.info.layout.kind, on?: Board, rule = board.info.rule): Promise<void> {
    const { cellSize: cellPx } = settings.getState();
    const info = { board: on ?? (kind === 'custom' ? board.info.board : boardFor(kind)), layout: { kind, cellPx } };
    const { cells, middle } = welcomePattern(kind, info.board, gridOf(viewport.stageSize, cellPx));
    const scene = { ...BLANK_SCENE, cells, board: info.board, rule };
    const opened = board.open(
      encodeBoard({ scene, layout: info.layout, viewpoint: null }),
      { origin: 'welcome' },
      info,
    );
    const { width, height } = viewport.size;
    // Whole cells start at the canvas's corner.
    const offset = (px: number) => (px / 2 / cellPx) % 1;
    viewport.show({ x: middle.x + offset(width), y: middle.y + offset(height), scale: cellPx });
    await opened;
  }

  /** Suits a board that has just been opened to the room. */
  async function settle(): Promise<void> {
    if (board.untouched) return welcome();
    const cut = cutFor({ kind: 'opened' });
    if (cut) await board.enlarge(cut);
  }

  function setCellSize(wanted: number): void {
    const { kind } = board.info.layout;
    const cellPx = clamp(wanted, CELL_PX.min, CELL_PX.max);
    if (kind === 'classic') return;
    settings.setState({ cellSize: cellPx });
    if (kind !== 'fit') viewport.zoomBy(cellPx / viewport.camera.scale);
    else messages.attempt(board.untouched ? welcome() : resizing.resize(cutFor({ kind: 'asked', cellPx })));
  }

  return {
    boardFor,
    welcome,
    settle,
    setCellSize,
    /** Puts the board back as it is stored, with any cells that were set aside. */
    cancelResize: resizing.cancel,
    takeResizeBack: resizing.takeBack,
    hasCostlyResize: resizing.isCostly,
    /** What a Fit board is cut to when it starts afresh. */
    freshGrid(): FitGrid | undefined {
      const { cellSize: cellPx } = settings.getState();
      // A fresh start cancels such a resize, so the board is about to have another size than it has now.
      if (resizing.isCostly()) return { size: gridOf(viewport.stageSize, cellPx), cellPx };
      return cutFor({ kind: 'asked', cellPx });
    },

    /** A room of no size is a stage that is hidden for now, and changes nothing. */
    setStageSize(stageSize: Size, by: 'window' | 'display', isOpen: boolean): void {
      const from = viewport.stageSize;
      if (stageSize.width < CELL_PX.max || stageSize.height < CELL_PX.max || (isMeasured && sameSize(stageSize, from)))
        return;
      // Until the first measure the room was a guess, and so was any board made for it.
      const wasGuess = !isMeasured;
      isMeasured = true;
      viewport.setStageSize(stageSize);
      if (!isOpen) return;
      if (wasGuess || (board.untouched && board.info.layout.kind === 'fit')) messages.attempt(settle());
      else messages.attempt(resizing.resize(cutFor({ kind: by, from }), from));
    },

    zoom(direction: 1 | -1): void {
      const { kind, cellPx } = board.info.layout;
      if (kind === 'fit' && !ui.getState().zoomedIn) setCellSize(cellPx + direction);
      else viewport.zoomBy(ZOOM_STEP ** direction);
    },

    holdSlider: resizing.holdSlider,
  };
}

export type Sizing = ReturnType<typeof createSizing>;
