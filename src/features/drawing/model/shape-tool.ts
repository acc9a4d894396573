import { formatCount } from '../../../editor/text/numbers.ts';
import { holdCamera, stateToPaint } from '../../../editor/tools/brush.ts';
import { paintStateOf } from '../../../editor/tools/paint-state.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import {
  chosenMode,
  createPreviewCache,
  paintPattern,
  previewOfSpans,
  TOO_MANY_CELLS,
  type DrawingDependencies,
  type PreviewingTool,
  type ToolPreview,
} from './previews.ts';
import type { DraggedShape } from './shapes.ts';

/** The most cells between the two ends of a shape, along either axis. */
const LONGEST_SHAPE = 30_000;

/** A shape that is being dragged out. Nothing is on the board until it ends. */
interface ShapeDraft {
  readonly from: Point;
  readonly to: Point;
  readonly state: number;
  readonly isConstrained: boolean;
  readonly erasesByFirstCell?: boolean;
}

export interface ShapeTool extends PreviewingTool {
  /** Applies a press or a release of Shift that comes while the pointer is still. */
  readonly setConstrained: (isConstrained: boolean) => void;
}

const isTooLong = ({ from, to }: ShapeDraft): boolean =>
  Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) >= LONGEST_SHAPE;

export function createShapeTool(dependencies: DrawingDependencies, shape: DraggedShape, hint: string): ShapeTool {
  const { board, viewport, frames, ui, messages, screenHooks } = dependencies;
  const cached = createPreviewCache();
  let draft: ShapeDraft | null = null;

  const endOf = ({ from, to, isConstrained }: ShapeDraft) =>
    isConstrained ? shape.constrain(from, to, board.info.rule.hexagonal) : to;

  const sizeOf = (of: ShapeDraft) =>
    isTooLong(of) ? 'Too large' : shape.size(of.from, endOf(of), board.info.rule.hexagonal);

  function cellsOfDraft(of: ShapeDraft): ToolPreview {
    // The rule may have lost states since the shape was begun.
    const state = Math.min(of.state, board.info.rule.states - 1);
    if (isTooLong(of)) return { cells: null, state };
    const { brush: width, fillsShapes: isFilled } = ui.getState();
    const spans = shape.spans(of.from, endOf(of), { width, isFilled, hexagonal: board.info.rule.hexagonal });
    return previewOfSpans(dependencies, spans, state);
  }

  function labelledPreview(of: ShapeDraft): ToolPreview {
    const { cells, state } = cellsOfDraft(of);
    const text = cells ? `${state === 0 ? 'Erase ' : ''}${sizeOf(of)}` : 'Too large';
    return { cells, state, label: { text, cell: of.to } };
  }

  function paint(finished: ShapeDraft): void {
    const { cells, state } = cellsOfDraft(finished);
    if (!cells) {
      const limit = isTooLong(finished) ? `the limit is ${formatCount(LONGEST_SHAPE)} cells across` : TOO_MANY_CELLS;
      messages.toast(`That is too large to draw: ${limit}`);
      return;
    }
    paintPattern(dependencies, cells, state);
    messages.announce(`${state === 0 ? 'Erased' : 'Drew'} ${shape.name}, ${sizeOf(finished).replace('×', 'by')}`);
    // Someone who starts a roof on the corner of a house does not expect it to erase.
    if (finished.erasesByFirstCell) {
      const action = { label: 'Paint only', run: () => ui.patch({ paintsOnly: true }) };
      messages.toast(`Erased along ${shape.name}, since it began on a live cell`, action);
    }
  }

  function update(change: Partial<ShapeDraft>): void {
    draft &&= { ...draft, ...change };
    screenHooks.wake();
  }

  return {
    kind: 'shape',
    hint,
    keyboardHint: 'Enter starts and ends a shape',
    setConstrained: (isConstrained) => update({ isConstrained }),

    begin(first, mode) {
      holdCamera(ui);
      const firstState = viewport.shows(first) ? frames.stateAt(first) : 0;
      const state = stateToPaint(ui, firstState, chosenMode(dependencies, mode));
      draft = {
        from: first,
        to: first,
        state,
        isConstrained: false,
        erasesByFirstCell: state === 0 && paintStateOf(ui.getState()) > 0 && mode === 'toggles',
      };
      screenHooks.wake();
      const end = () => {
        draft = null;
        screenHooks.wake();
      };
      return {
        move: ({ cell }, shift) => update({ to: cell, isConstrained: shift }),
        describe: () => (draft ? `${draft.state === 0 ? 'Erasing, ' : ''}${sizeOf(draft).replace('×', 'by')}. ` : ''),
        commit() {
          if (draft) paint(draft);
          end();
        },
        cancel: end,
      };
    },

    preview(hovered) {
      const current = draft;
      const state = ui.getState();
      if (current) return cached([current, state], () => labelledPreview(current));
      return hovered && cellsOfDraft({ from: hovered, to: hovered, state: paintStateOf(state), isConstrained: false });
    },
  };
}
