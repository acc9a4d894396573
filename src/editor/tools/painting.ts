import { cellAt } from '../../life/geometry/camera.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { hexagonAt } from '../../life/geometry/hexagons.ts';
import { NO_GESTURE, type BeginGesture, type Gesture } from '../host/gesture.ts';
import type { SharedState } from '../state/shared-state.ts';
import { canPan } from '../state/ui-state.ts';
import type { Focus } from '../view/focus.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Brush, Stroke } from './brush.ts';

/** Below this many pixels a cell, one pixel covers too many cells to paint with any precision. */
const SMALLEST_PAINTING_SCALE = 1 / 16;

/** Every cell on the way from one to another, with no gaps. */
function lineBetween(from: Point, to: Point, hexagonal: boolean): Point[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy), hexagonal ? Math.abs(dx - dy) : 0, 1);
  return Array.from({ length: steps + 1 }, (_, i) => {
    const x = (dx * i) / steps;
    const y = (dy * i) / steps;
    // The point is a little off the cell's middle, so that a line along the sides of hexagons keeps to one side of
    // them.
    const step = hexagonal ? hexagonAt({ x: x + 0.500001, y: y + 0.500003 }) : { x: Math.round(x), y: Math.round(y) };
    return { x: from.x + step.x, y: from.y + step.y };
  });
}

/**
 * A stroke that follows the pointer. While Shift is held it previews a straight line, which is drawn when Shift or the
 * button is let go.
 */
function paint(stroke: Stroke, focus: Pick<Focus, 'preview'>, first: Point, hexagonal: boolean): Gesture {
  let last = first;
  const paintPreviewedLine = () => {
    const cells = focus.preview?.cells ?? [];
    focus.preview = null;
    stroke.add(cells);
    last = cells.at(-1) ?? last;
  };
  return {
    move({ cell }, shift) {
      if (shift) {
        focus.preview = { cells: lineBetween(last, cell, hexagonal), state: stroke.state };
        return;
      }
      paintPreviewedLine();
      if (cell.x !== last.x || cell.y !== last.y) stroke.add(lineBetween(last, cell, hexagonal).slice(1));
      last = cell;
    },
    commit() {
      paintPreviewedLine();
      stroke.commit();
    },
    cancel() {
      focus.preview = null;
      stroke.cancel();
    },
  };
}

export function pan(viewport: Pick<Viewport, 'panBy'>, start: Point): Gesture {
  let last = start;
  return {
    ...NO_GESTURE,
    move({ position }) {
      viewport.panBy(position.x - last.x, position.y - last.y);
      last = position;
    },
  };
}

export interface PaintingDependencies extends SharedState {
  viewport: Viewport;
  focus: Focus;
  brush: Brush;
}

/** The gestures that need no tool: painting, and dragging the view. */
export const createPainting =
  ({ viewport, focus, brush, ui, messages }: PaintingDependencies): BeginGesture =>
  (position, button, isFinger) => {
    const state = ui.getState();
    const { restriction } = state.hostOverrides;
    // In a figure that cannot be painted on, one finger scrolls the page and the right button opens the browser's menu.
    if (restriction === 'none' || (restriction && (isFinger || button === 'right'))) return NO_GESTURE;
    if (restriction || button === 'middle') return pan(viewport, position);
    if (viewport.camera.scale < SMALLEST_PAINTING_SCALE && canPan(state)) {
      messages.toast('Zoom in to paint');
      return pan(viewport, position);
    }
    const cell = cellAt(viewport.camera, position);
    ui.patch({ selection: null });
    return paint(brush(cell, button === 'main' ? 'toggles' : 'erases'), focus, cell, state.info.rule.hexagonal);
  };
