import { cellAt } from '../../life/geometry/camera.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { NO_GESTURE, type BeginGesture, type Gesture } from '../host/gesture.ts';
import type { SharedState } from '../state/shared-state.ts';
import { canPan } from '../state/ui-state.ts';
import type { Viewport } from '../view/viewport.ts';
import { toolInHand, type ToolInHandDependencies } from './pencil.ts';

/** Below this many pixels a cell, one pixel covers too many cells to paint with any precision. */
const SMALLEST_PAINTING_SCALE = 1 / 16;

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

export interface PaintingDependencies extends SharedState, ToolInHandDependencies {
  viewport: Viewport;
}

/** The gestures that every instance has: painting, and dragging the view. */
export const createPainting =
  (dependencies: PaintingDependencies): BeginGesture =>
  (position, button, isFinger) => {
    const { viewport, ui, messages } = dependencies;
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
    return toolInHand(dependencies).begin(cell, button === 'main' ? 'toggles' : 'erases');
  };
