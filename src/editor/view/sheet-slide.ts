// On a phone, a panel is a sheet that covers part of the stage. These functions decide how far the board slides, so
// that the cells that the panel is about stay in view.
import { clamp } from '../../life/bits.ts';
import { type Rect, type Size } from '../../life/geometry/geometry.ts';
import { arrange } from '../board/layout.ts';
import type { UiState } from '../state/ui-state.ts';

const MARGIN_PX = 12;
/** An uncovered strip that is narrower than this is too small to show anything in. */
export const LEAST_FREE_PX = 64;

/** A stretch of the stage along one axis, in CSS pixels. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

/** The cells that the open panel is about, if that is not all of the live ones. */
export function subjectOf({ panel, selection, spotlight }: UiState): Rect | null {
  return panel?.subject ?? selection ?? spotlight;
}

/** Whether a Fit board's edges are the stage's. */
export const fillsStage = ({ info }: UiState, stageSize: Size): boolean =>
  info.layout.kind === 'fit' && arrange(info, stageSize).fills;

/**
 * Whether to show all of the board in the uncovered part. A board with visible edges is, unless the sheet is about some
 * of its cells.
 */
export function isShownWhole(state: UiState, stageSize: Size): boolean {
  const { info, panel } = state;
  // The Controls sheet has the slider for a Custom board's zoom, which would not hold once the sheet had closed.
  const setsZoom = info.layout.kind === 'custom' && panel?.kind === 'controls';
  return info.board.kind === 'bounded' && !fillsStage(state, stageSize) && !subjectOf(state) && !setsZoom;
}

/**
 * How many pixels the board slides, when the sheet leaves the first `free` pixels of the `stage` uncovered. All of the
 * `board` is shown there if it fits, and otherwise the middle of the `subject`. A board that `fills` the stage slides
 * only if that brings all of its subject into view.
 */
export function slideFor(spans: { stage: number; free: number; board: Span; subject: Span; fills: boolean }): number {
  const { stage, free, board, subject, fills } = spans;
  const isInView = subject.start + subject.length <= free - MARGIN_PX;
  if (fills && (isInView || subject.length > free)) return 0;
  const centring = ({ start, length }: Span) => start + (length - free) / 2;
  const slide =
    board.length <= free ? centring(board) : clamp(centring(subject), board.start, board.start + board.length - free);
  return Math.round(clamp(slide, 0, stage - free));
}
