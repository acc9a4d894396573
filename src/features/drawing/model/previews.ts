// What the drawing tools share: their previews, and how a preview is then painted.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { DrawingTool } from '../../../editor/host/contributions.ts';
import type { PaintMode } from '../../../editor/host/gesture.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import type { Brush } from '../../../editor/tools/brush.ts';
import type { Focus } from '../../../editor/view/focus.ts';
import type { Frames } from '../../../editor/view/frames.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { cellsOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import { MOST_DRAWN_CELLS, patternOfSpans, type CellSpan } from './spans.ts';

/** Up to this many cells are sent as a list, which shows at once and which the journal can hold. */
const MOST_LISTED_CELLS = 50_000;

export interface DrawingDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'epoch' | 'on' | 'ask' | 'edit' | 'beginGesture'>;
  viewport: Viewport;
  frames: Pick<Frames, 'picture' | 'version' | 'stateAt' | 'write'>;
  focus: Pick<Focus, 'preview'>;
  brush: Brush;
}

export interface ToolPreview {
  /** The cells that would change. Null if there are too many. */
  readonly cells: Pattern | null;
  /** The state that they would get, which is 0 for erasing. */
  readonly state: number;
  /** While a shape or a fill is under way: its size, and the cell to show that beside. */
  readonly label?: { readonly text: string; readonly cell: Point };
}

export interface PreviewingTool extends DrawingTool {
  /** The preview of the gesture that is under way, or else of a press on `hovered`. */
  readonly preview: (hovered: Point | null) => ToolPreview | null;
}

/** The preview of giving some spans a state, on this board and under the symmetry in use. */
export function previewOfSpans(
  { board, ui }: Pick<DrawingDependencies, 'board' | 'ui'>,
  spans: readonly CellSpan[],
  state: number,
): ToolPreview {
  return { cells: patternOfSpans(spans, state || 1, board.info.board, ui.getState().mirror), state };
}

/** Makes a cache of one preview, which is made again only when one of the values that it depends on differs. */
export function createPreviewCache() {
  let last: { inputs: readonly unknown[]; preview: ToolPreview | null } | null = null;
  return (inputs: readonly unknown[], make: () => ToolPreview | null): ToolPreview | null => {
    if (!last?.inputs.every((input, i) => input === inputs[i])) last = { inputs, preview: make() };
    return last.preview;
  };
}

/** The mode of a press with any tool here but the eraser. While Paint only is on, the first cell does not decide. */
export const chosenMode = ({ ui }: Pick<DrawingDependencies, 'ui'>, mode: PaintMode): PaintMode =>
  mode === 'toggles' && ui.getState().paintsOnly ? 'draws' : mode;

export const TOO_MANY_CELLS = `the limit is ${formatCount(MOST_DRAWN_CELLS)} cells`;

/** Gives cells a state, as one undo step. Unless it is 0, the pattern must have that state already. */
export function paintPattern({ board, frames, messages }: DrawingDependencies, cells: Pattern, state: number): void {
  if (!cells.root) return;
  if (roughPopulationOf(cells) <= MOST_LISTED_CELLS) {
    const listed = cellsOf(cells);
    frames.write(listed, state);
    messages.attempt(board.edit({ kind: 'paint', cells: listed, alive: state > 0 }));
    return;
  }
  const gesture = board.beginGesture();
  messages.attempt(gesture.edit({ kind: 'stamp', cells }));
  // Toggling the cells that have just been added leaves them all empty.
  if (state === 0) messages.attempt(gesture.edit({ kind: 'stamp', cells, pasting: { mode: 'xor', frame: [] } }));
  gesture.commit();
}
