import { cellAt } from '../../life/geometry/camera.ts';
import { contains, type Point } from '../../life/geometry/geometry.ts';
import { rectBetween } from '../../life/geometry/hexagons.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import { NO_GESTURE, type BeginGesture, type Gesture } from '../host/gesture.ts';
import type { Viewport } from '../view/viewport.ts';
import { createPainting, pan, type PaintingDependencies } from './painting.ts';
import type { Selection } from './selection.ts';
import type { Stamping } from './stamping.ts';

/**
 * The stamp's preview follows the pointer, and the stamp is placed on release, so that a finger can place it exactly.
 */
function placeStamp(stamping: Stamping, viewport: Pick<Viewport, 'shows'>, first: Point): Gesture {
  let at = first;
  return {
    ...NO_GESTURE,
    move({ cell }) {
      at = cell;
    },
    commit(shift) {
      if (viewport.shows(at)) stamping.place(at, shift);
    },
  };
}

/** While Aim is on, a press only moves the stamp. */
function moveStamp(stamping: Stamping, first: Point): Gesture {
  stamping.park(first);
  return { ...NO_GESTURE, move: ({ cell }) => stamping.park(cell) };
}

function selectRectangle({ selection, ui }: GesturesDependencies, first: Point): Gesture {
  const { selection: before, info } = ui.getState();
  let dragged = false;
  selection.set(null);
  return {
    move({ cell }) {
      dragged ||= cell.x !== first.x || cell.y !== first.y;
      if (dragged) selection.set(rectBetween(first, cell, info.rule.hexagonal));
    },
    commit(shift) {
      if (dragged) selection.announce();
      else selection.deferClick((picking) => picking.pressCursor(first, shift));
    },
    cancel: () => ui.patch({ selection: before }),
  };
}

function dragSelection(selection: Selection, first: Point): Gesture {
  const drag = selection.beginDrag();
  return { ...drag, move: ({ cell }) => drag.to(cell.x - first.x, cell.y - first.y) };
}

interface GesturesDependencies extends PaintingDependencies {
  selection: Selection;
  stamping: Stamping;
  cursor: { cancelShape(): void; endStroke(): void };
  features: Pick<FeatureHost, 'activeTool' | 'activeDrawingTool' | 'openPanel'>;
}

/** Chooses the gesture for a press in the studio. A press that no tool has a use for paints. */
export function createGestures(dependencies: GesturesDependencies): BeginGesture {
  const { viewport, selection, stamping, cursor, features, ui } = dependencies;
  const painting = createPainting(dependencies);
  return (position, button, isFinger) => {
    // A tool makes one shape at a time, so the keyboard's ends where the pointer's may begin.
    cursor.endStroke();
    cursor.cancelShape();
    const state = ui.getState();
    const cell = cellAt(viewport.camera, position);
    // A tap on the board while the Controls sheet is open only closes the sheet.
    if (isFinger && state.panel?.kind === 'controls') {
      ui.patch({ panel: null });
      return NO_GESTURE;
    }
    if (button === 'middle' || state.hostOverrides.restriction) return painting(position, button, isFinger);
    if (state.stamp && button === 'right') {
      ui.patch({ stamp: null });
      return NO_GESTURE;
    }
    if (state.stamp?.aiming) return moveStamp(stamping, cell);
    if (state.stamp && !state.stamp.lifted) return placeStamp(stamping, viewport, cell);
    const tool = features.activeTool();
    if (tool) return tool.beginGesture(position, button, isFinger);
    // The right button would erase the cells of the area that is being chosen.
    if (button === 'right' && features.openPanel()?.selectsArea && state.tool === 'select') return NO_GESTURE;
    if (button === 'main') {
      if (state.tool === 'pan') return pan(viewport, position);
      const beginDrag = () => {
        const rectangle = selection.rect();
        if (rectangle && !rectangle.only && contains(rectangle, cell)) return dragSelection(selection, cell);
        if (state.tool === 'select') return selectRectangle(dependencies, cell);
        // A finger cannot hover, so under the Why lens a tap asks about a cell instead of changing it.
        return state.why && isFinger ? NO_GESTURE : painting(position, button, isFinger);
      };
      return selection.picking()?.beginPress(position, isFinger, beginDrag) ?? beginDrag();
    }
    return painting(position, button, isFinger);
  };
}
