// The Annotate tool, and what a press does with it.
import type { ToolHandler } from '../../../editor/host/contributions.ts';
import { NO_GESTURE, type Gesture } from '../../../editor/host/gesture.ts';
import type { Playback } from '../../../editor/playback/playback.ts';
import { uncoverBoard } from '../../../editor/state/ui-state.ts';
import { movedMark, type Mark } from '../../../life/annotations.ts';
import { cellAt, toWorld } from '../../../life/geometry/camera.ts';
import { rectAround, type Point } from '../../../life/geometry/geometry.ts';
import { unproject } from '../../../life/geometry/hexagons.ts';
import { pathOf } from '../../../life/geometry/marks.ts';
import { describeMark } from './descriptions.ts';
import {
  addMark,
  updateToolState,
  changeMark,
  dropIfBlank,
  shownMarks,
  startTyping,
  defaultMark,
  type MarkDependencies,
} from './edit-marks.ts';
import { handleAt, markAt } from './hit-testing.ts';
import { adoptScript } from './update-annotations.ts';

const TOLERANCE_PX = { finger: 20, mouse: 8 };
/** A press becomes a drag once it has moved further than this. */
const DRAG_THRESHOLD_PX = 5;
/** On cells of at least this size, marks snap to the cells' edges as well as to their centres. */
const HALVES_FROM_PX = 8;

/** The nearest point, in cells, that a mark can snap to from a position on the canvas. */
function snappedPoint({ viewport: { camera } }: MarkDependencies, position: Point): Point {
  const { x, y } = unproject(toWorld(camera, position), camera.hexagonal);
  const parts = camera.scale >= HALVES_FROM_PX ? 2 : 1;
  const snapped = (cells: number) => Math.round((cells - 0.5) * parts) / parts + 0;
  return { x: snapped(x), y: snapped(y) };
}

/** A copy of a mark with one corner or end moved to a point. */
function stretched(mark: Mark, handle: number, to: Point): Mark {
  if (mark.kind === 'arrow') return { ...mark, [handle === 0 ? 'from' : 'to']: to };
  if (mark.kind === 'line') return { ...mark, points: mark.points.with(handle, to) };
  if (mark.kind === 'label') return mark;
  const opposite = pathOf(mark)[(handle + 2) % 4];
  const span = (axis: keyof Point) => {
    const length = Math.round(to[axis] - opposite[axis]) || 1;
    return [opposite[axis] + 0.5 + Math.min(0, length), Math.abs(length)];
  };
  const [x, width] = span('x');
  const [y, height] = span('y');
  return { ...mark, x, y, width, height };
}

/**
 * Drags a mark. The mark is only a draft until the press ends, so a drag is one edit and Escape leaves no trace. `end`
 * gets null if the pointer never moved.
 */
function dragGesture(
  { markView }: MarkDependencies,
  start: Point,
  draft: (to: Point) => Mark,
  end: (dragged: Mark | null) => void,
): Gesture {
  return {
    move({ position }) {
      if (markView.draft || Math.hypot(position.x - start.x, position.y - start.y) > DRAG_THRESHOLD_PX)
        markView.draft = draft(position);
    },
    commit() {
      const dragged = markView.draft;
      markView.draft = null;
      end(dragged);
    },
    cancel() {
      markView.draft = null;
    },
  };
}

/** A press drags a handle of the chosen mark, or else moves the mark under the pointer, or else adds a mark. */
function beginPress(dependencies: MarkDependencies, start: Point, isFinger: boolean): Gesture {
  const { viewport, messages } = dependencies;
  const toolState = dependencies.toolState.getState();
  if (!toolState) return NO_GESTURE;
  const { kind, chosen } = toolState;
  const marks = shownMarks(dependencies);
  const tolerancePx = TOLERANCE_PX[isFinger ? 'finger' : 'mouse'];
  const from = snappedPoint(dependencies, start);
  const chosenBefore = marks[chosen ?? -1] as Mark | undefined;
  const handle = chosenBefore ? handleAt(dependencies, chosenBefore, start, tolerancePx) : -1;
  if (chosenBefore && handle >= 0)
    return dragGesture(
      dependencies,
      start,
      (to) => stretched(chosenBefore, handle, snappedPoint(dependencies, to)),
      (dragged) => {
        if (dragged) changeMark(dependencies, dragged);
      },
    );

  const index = markAt(dependencies, marks, start, tolerancePx);
  updateToolState(dependencies, { chosen: index < 0 ? null : index });
  if (index >= 0) {
    const mark = marks[index];
    const moved = (position: Point) => {
      const to = snappedPoint(dependencies, position);
      // A box stays on whole cells.
      const along = (axis: keyof Point) =>
        mark.kind === 'box' ? Math.round(to[axis] - from[axis]) : to[axis] - from[axis];
      return movedMark(mark, { x: along('x'), y: along('y') });
    };
    messages.announce(describeMark(mark));
    return dragGesture(dependencies, start, moved, (dragged) => {
      if (dragged) changeMark(dependencies, dragged);
      else if (index === chosen && mark.kind === 'label') startTyping(dependencies);
    });
  }

  const drawn = (position: Point): Mark => {
    if (kind === 'box') return { kind, ...rectAround([start, position].map((at) => cellAt(viewport.camera, at))) };
    const to = snappedPoint(dependencies, position);
    return kind === 'arrow' ? { kind, from, to } : defaultMark(kind, to, viewport.camera.scale);
  };
  // While a mark is chosen, a press beside it only deselects it. The exception is a mouse click that adds a label,
  // since typing may follow.
  const adds = !chosenBefore || (kind === 'label' && !isFinger);
  return dragGesture(dependencies, start, drawn, (dragged) => {
    if (dragged || adds) addMark(dependencies, dragged ?? defaultMark(kind, from, viewport.camera.scale));
  });
}

interface AnnotateToolDependencies extends MarkDependencies {
  playback: Pick<Playback, 'pauseIfPlaying'>;
  cursor: { leave(): void };
}

export const annotateTool = (dependencies: MarkDependencies): ToolHandler => ({
  takesWords: true,
  beginGesture: (position, button, isFinger) =>
    button === 'main' ? beginPress(dependencies, position, isFinger) : NO_GESTURE,
  escape() {
    if (dependencies.toolState.getState()?.chosen === null) dependencies.ui.patch({ tool: 'draw' });
    else updateToolState(dependencies, { chosen: null });
  },
});

/**
 * Keeps the tool's state consistent with the board until another tool or mode takes over. A label that is deselected
 * with no text is removed.
 */
function watchToolState(dependencies: MarkDependencies): void {
  const { ui, toolState } = dependencies;
  /** The index of the mark that was chosen at the last sync. */
  let chosenBefore: number | null = null;

  function sync(): void {
    const { tool, keyboardMode, selection, info } = ui.getState();
    const hasEnded = tool !== 'annotate' || keyboardMode || selection !== null;
    const wanted = toolState.getState()?.chosen ?? null;
    // Undo may take the chosen mark away.
    const exists = wanted !== null && wanted < (info.annotations?.marks?.length ?? 0);
    const chosen = exists && !hasEnded ? wanted : null;
    const deselected = chosenBefore === chosen ? null : chosenBefore;
    chosenBefore = chosen;
    if (hasEnded) {
      for (const unsubscribe of subscriptions) unsubscribe();
      toolState.setState(null);
      if (tool === 'annotate') ui.patch({ tool: 'draw' });
    } else if (chosen !== wanted) {
      updateToolState(dependencies, { chosen });
    }
    const wasDropped = deselected !== null && dropIfBlank(dependencies, deselected);
    if (wasDropped && chosen !== null && chosen > deselected) {
      // Removing the blank label has lowered the index of the chosen mark by one.
      chosenBefore = chosen - 1;
      updateToolState(dependencies, { chosen: chosenBefore });
    }
  }

  const subscriptions = [ui.subscribe(sync), toolState.subscribe(sync)];
}

export async function toggleAnnotateTool(dependencies: AnnotateToolDependencies): Promise<void> {
  const { ui, toolState, playback, cursor, screenHooks, messages } = dependencies;
  if (toolState.getState()) return ui.patch({ tool: 'draw' });
  if (ui.getState().keyboardMode) cursor.leave();
  playback.pauseIfPlaying();
  toolState.setState({ kind: 'label', chosen: null, textEditRequests: 0 });
  ui.patch({ tool: 'annotate', stamp: null, selection: null, why: false, toast: null });
  uncoverBoard(ui);
  watchToolState(dependencies);
  screenHooks.focusCanvas();
  messages.announce('Annotating. Enter adds a label, the arrows move it, and Tab goes through those that are there.');
  await adoptScript(dependencies);
}
