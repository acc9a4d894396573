// Pure functions that decide how a Fit, Classic, Infinite or Custom board is sized and shown. The stage is the element
// that holds the canvas, and a Fit board has as many cells as fill it.
import type { Layout } from '../../formats/stored/board-header.ts';
import { clamp } from '../../life/bits.ts';
import { middleOf, type Camera } from '../../life/geometry/camera.ts';
import { grow, sameSize, type Size } from '../../life/geometry/geometry.ts';
import { projectRect } from '../../life/geometry/hexagons.ts';
import { boardRect, MAX_BOARD_SIDE } from '../../life/topology/board.ts';
import type { BoardInfo, FitGrid } from '../../simulation/protocol.ts';
import { CELL_PX } from '../state/settings.ts';

const MARGIN_CELLS = 4;

export const CLASSIC_BOARD = { kind: 'bounded', width: 60, height: 40, wrap: false } as const;

/** The number of whole cells that fit across and down a size in pixels. */
export function gridOf({ width, height }: Size, cellPx: number): Size {
  const count = (px: number) => clamp(Math.floor(px / cellPx), 1, MAX_BOARD_SIDE);
  return { width: count(width), height: count(height) };
}

/**
 * The largest cell size at which a Fit board holds a pattern with a margin. Null on other boards, or if even the
 * smallest cell size is too large.
 */
export function cellPxToFit({ width, height }: Size, { kind }: Layout, stageSize: Size): number | null {
  const cellPx = Math.floor(
    Math.min(stageSize.width / (width + MARGIN_CELLS), stageSize.height / (height + MARGIN_CELLS)),
  );
  return kind === 'fit' && cellPx >= CELL_PX.min ? cellPx : null;
}

/** Why the board is being arranged, which decides whether a Fit board may be resized. */
export type ArrangeCause =
  /** The person has used the Cell size control, Clear or Randomize. */
  | { readonly kind: 'asked'; readonly cellPx: number }
  /** A person has changed the size of the window. */
  | { readonly kind: 'window'; readonly from: Size }
  | { readonly kind: 'opened' }
  /** The browser was zoomed, a phone was turned, or its keyboard opened. The board keeps its cells. */
  | { readonly kind: 'display' };

export interface Arrangement {
  /** The grid that a Fit board should be resized to. Undefined if the board should stay as it is. */
  readonly newGrid?: FitGrid;
  /** The canvas's size: all that is available, except that it is no larger than a Classic board. */
  readonly canvas: Size;
  /** The camera that shows all of a Fit or Classic board as it is now. Null for other boards. */
  readonly home: Camera | null;
  /** Whether the board's edges are the canvas's. */
  readonly fills: boolean;
}

/**
 * Decides the canvas's size, the home camera and any new Fit grid. The grid depends only on `stageSize`.
 * `availableSize` is smaller beside a panel and larger when presenting, and changes only how large the board is shown.
 */
export function arrange(
  info: BoardInfo,
  stageSize: Size,
  cause?: ArrangeCause,
  availableSize = stageSize,
): Arrangement {
  const { board, rule } = info;
  const squares = arrangeSquares(info, stageSize, cause, availableSize);
  if (!rule.hexagonal || !squares.home || board.kind === 'plane') return squares;
  // The grid stays that of square cells, so that a change of rule never drops a cell. The slanted board is shown whole.
  const { x, y, width, height } = grow(projectRect(boardRect(board), true), 1);
  const scale = Math.min(squares.home.scale, availableSize.width / width, availableSize.height / height);
  const home = {
    x: x + (width - availableSize.width / scale) / 2,
    y: y + (height - availableSize.height / scale) / 2,
    scale,
  };
  return { newGrid: squares.newGrid, canvas: availableSize, home: { ...home, hexagonal: true }, fills: false };
}

function arrangeSquares(
  { board, layout, ownSize }: BoardInfo,
  stageSize: Size,
  cause: ArrangeCause | undefined,
  availableSize: Size,
): Arrangement {
  if (board.kind === 'plane' || layout.kind === 'custom') return { canvas: availableSize, home: null, fills: false };
  const fitting = Math.min(availableSize.width / board.width, availableSize.height / board.height);
  const snapped = (scale: number) => (scale >= 8 ? Math.floor(scale) : scale);
  if (layout.kind === 'classic') {
    const scale = snapped(fitting);
    const canvas = { width: board.width * scale, height: board.height * scale };
    return { canvas, home: { x: 0, y: 0, scale }, fills: true };
  }

  const cellPx = cause?.kind === 'asked' ? cause.cellPx : layout.cellPx;
  const size = gridOf(stageSize, cellPx);
  const losesNothing = size.width >= board.width && size.height >= board.height;
  const filledBefore = cause?.kind === 'window' && sameSize(board, gridOf(cause.from, cellPx));
  const followsStage =
    (cause?.kind === 'window' || cause?.kind === 'opened') && !ownSize && (filledBefore || losesNothing);
  const differs = !sameSize(size, board) || cellPx !== layout.cellPx;
  const newGrid = differs && (followsStage || cause?.kind === 'asked') ? { size, cellPx } : undefined;

  // A board that does not fill the stage is shown whole, in the middle.
  const fills = sameSize(availableSize, stageSize) && sameSize(board, gridOf(stageSize, layout.cellPx));
  const largest =
    layout.cellPx * Math.max(1, availableSize.width / stageSize.width, availableSize.height / stageSize.height);
  const shown = Math.min(fitting, largest);
  // On the full screen, size matters more than cells of exactly one width.
  const scaleIfCentred = largest > layout.cellPx ? shown : snapped(shown);
  const scale = fills ? layout.cellPx : scaleIfCentred;
  const corner = (axis: 'x' | 'y') => (fills ? 0 : middleOf(board)[axis] - middleOf(availableSize)[axis] / scale);
  return { newGrid, canvas: availableSize, home: { x: corner('x'), y: corner('y'), scale }, fills };
}
