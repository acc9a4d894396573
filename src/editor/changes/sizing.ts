import type { LayoutKind } from '../../formats/stored/board-header.ts';
import { encodeBoard } from '../../formats/stored/saved-board.ts';
import { clamp } from '../../life/bits.ts';
import { sameSize, type Point, type Size } from '../../life/geometry/geometry.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../life/scene.ts';
import { PLANE, type Board } from '../../life/topology/board.ts';
import type { FitGrid } from '../../simulation/protocol.ts';
import { arrange, CLASSIC_BOARD, gridOf, type ArrangeCause } from '../board/layout.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import { CELL_PX } from '../state/settings.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Viewport } from '../view/viewport.ts';
import { createResizing } from './resizing.ts';

const ZOOM_STEP = Math.SQRT2;

/** Makes the welcome pattern, which a board shows until something is opened or drawn, and the point to centre it on. */
export type Welcome = (kind: LayoutKind, board: Board, grid: Size) => { cells: Pattern; middle: Point };

interface SizingDependencies extends SharedState {
  welcome: Welcome;
  features: Pick<FeatureHost, 'openDialog'>;
  board: Pick<OpenBoard, 'info' | 'untouched' | 'open' | 'enlarge' | 'beginGesture' | 'on'>;
  viewport: Viewport;
}

/** Carries out what `arrange` decides when the stage size or the cell size changes. */
export function createSizing(dependencies: SizingDependencies) {
  const { board, viewport, welcome: welcomePattern, settings, ui, messages } = dependencies;
  const resizing = createResizing(dependencies);
  let isMeasured = false;

  const gridFor = (cause: ArrangeCause, stageSize = viewport.stageSize) =>
    arrange(board.info, stageSize, cause).newGrid;

  function boardFor(kind: Exclude<LayoutKind, 'custom'>): Board {
    const { cellSize, wrap } = settings.getState();
    if (kind === 'fit') return { kind: 'bounded', ...gridOf(viewport.stageSize, cellSize), wrap };
    return kind === 'classic' ? CLASSIC_BOARD : PLANE;
  }

  /** Lays the welcome pattern out afresh, replacing the board and its history. */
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
    // The offset puts a cell's corner exactly on the canvas's corner.
    const offset = (px: number) => (px / 2 / cellPx) % 1;
    viewport.show({ x: middle.x + offset(width), y: middle.y + offset(height), scale: cellPx });
    await opened;
  }

  /** Adapts a board that has just been opened to the stage. A Fit board may grow, but never shrinks. */
  async function settle(): Promise<void> {
    if (board.untouched) return welcome();
    const grid = gridFor({ kind: 'opened' });
    if (grid) await board.enlarge(grid);
  }

  function setCellSize(wanted: number): void {
    const { kind } = board.info.layout;
    const cellPx = clamp(wanted, CELL_PX.min, CELL_PX.max);
    if (kind === 'classic') return;
    settings.setState({ cellSize: cellPx });
    if (kind !== 'fit') viewport.zoomBy(cellPx / viewport.camera.scale);
    else messages.attempt(board.untouched ? welcome() : resizing.resize(gridFor({ kind: 'asked', cellPx })));
  }

  return {
    boardFor,
    welcome,
    settle,
    setCellSize,
    /** Cancels an open resize, which brings back any cells that were off the board. */
    cancelResize: resizing.cancel,
    takeResizeBack: resizing.takeBack,
    hasCostlyResize: resizing.isCostly,
    /** The new grid of a Fit board that is cleared or randomized. Undefined if it needs no change. */
    freshGrid(): FitGrid | undefined {
      const { cellSize: cellPx } = settings.getState();
      // Clear and Randomize cancel such a resize, so the board's present size is nothing to compare with.
      if (resizing.isCostly()) return { size: gridOf(viewport.stageSize, cellPx), cellPx };
      return gridFor({ kind: 'asked', cellPx });
    },

    /** Takes a new measurement of the stage. A tiny size means that the stage is hidden for now, and is ignored. */
    setStageSize(stageSize: Size, by: 'window' | 'display', isOpen: boolean): void {
      const from = viewport.stageSize;
      if (stageSize.width < CELL_PX.max || stageSize.height < CELL_PX.max || (isMeasured && sameSize(stageSize, from)))
        return;
      // Until the first measurement the stage size was a guess, and so was the grid of any board made for it.
      const wasGuess = !isMeasured;
      isMeasured = true;
      viewport.setStageSize(stageSize);
      if (!isOpen) return;
      if (wasGuess || (board.untouched && board.info.layout.kind === 'fit')) messages.attempt(settle());
      else messages.attempt(resizing.resize(gridFor({ kind: by, from }), from));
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
