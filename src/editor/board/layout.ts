// Fit, Classic, Infinite and Custom are the editor's ideas. All that they decide is decided here, with no state.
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

/** The whole cells that a room holds. */
export function gridOf({ width, height }: Size, cellPx: number): Size {
  const count = (px: number) => clamp(Math.floor(px / cellPx), 1, MAX_BOARD_SIDE);
  return { width: count(width), height: count(height) };
}

/** The largest cells at which a Fit board holds something with a margin. Null on other boards, or if none are small enough. */
export function cellPxToFit({ width, height }: Size, { kind }: Layout, stageSize: Size): number | null {
  const cellPx = Math.floor(
    Math.min(stageSize.width / (width + MARGIN_CELLS), stageSize.height / (height + MARGIN_CELLS)),
  );
  return kind === 'fit' && cellPx >= CELL_PX.min ? cellPx : null;
}

export type ArrangeCause =
  /** The Cell size control, or a fresh start by Clear or Randomize. */
  | { readonly kind: 'asked'; readonly cellPx: number }
  /** A person has changed the size of the window. */
  | { readonly kind: 'window'; readonly from: Size }
  | { readonly kind: 'opened' }
  /** The browser's zoom, a phone that was turned, or its keyboard. */
  | { readonly kind: 'display' };

export interface Arrangement {
  /** What a Fit board should now be cut to, if not what it is. */
  readonly cut?: FitGrid;
  /** All of the space, except that it hugs a Classic board. */
  readonly canvas: Size;
  /** The camera that shows all of a Fit or Classic board as it is now. The others have none. */
  readonly home: Camera | null;
  /** Whether the board's edges are the canvas's. */
  readonly fills: boolean;
}

/**
 * A Fit board is cut to the `room`. The canvas has less `space` than that beside a panel, and more when presenting,
 * which changes only how large the board is shown.
 */
export function arrange(info: BoardInfo, stageSize: Size, cause?: ArrangeCause, space = stageSize): Arrangement {
  const { board, rule } = info;
  const squares = arrangeSquares(info, stageSize, cause, space);
  if (!rule.hexagonal || !squares.home || board.kind === 'plane') return squares;
  // The cut stays that of squares, so that no change of rule costs a cell. The leaning board is shown whole.
  const { x, y, width, height } = grow(projectRect(boardRect(board), true), 1);
  const scale = Math.min(squares.home.scale, space.width / width, space.height / height);
  const home = { x: x + (width - space.width / scale) / 2, y: y + (height - space.height / scale) / 2, scale };
  return { cut: squares.cut, canvas: space, home: { ...home, hexagonal: true }, fills: false };
}

function arrangeSquares(
  { board, layout, ownSize }: BoardInfo,
  stageSize: Size,
  cause: ArrangeCause | undefined,
  space: Size,
): Arrangement {
  if (board.kind === 'plane' || layout.kind === 'custom') return { canvas: space, home: null, fills: false };
  const fitting = Math.min(space.width / board.width, space.height / board.height);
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
  const follows = (cause?.kind === 'window' || cause?.kind === 'opened') && !ownSize && (filledBefore || losesNothing);
  const differs = !sameSize(size, board) || cellPx !== layout.cellPx;
  const cut = differs && (follows || cause?.kind === 'asked') ? { size, cellPx } : undefined;

  // A board of another size than the room's is shown whole, in the middle.
  const fills = sameSize(space, stageSize) && sameSize(board, gridOf(stageSize, layout.cellPx));
  const largest = layout.cellPx * Math.max(1, space.width / stageSize.width, space.height / stageSize.height);
  const shown = Math.min(fitting, largest);
  // On the full screen, size matters more than cells of exactly one width.
  const scale = fills ? layout.cellPx : largest > layout.cellPx ? shown : snapped(shown);
  const corner = (axis: 'x' | 'y') => (fills ? 0 : middleOf(board)[axis] - middleOf(space)[axis] / scale);
  return { cut, canvas: space, home: { x: corner('x'), y: corner('y'), scale }, fills };
}
