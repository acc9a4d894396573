import { toStage } from '../../life/geometry/camera.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import { rectBetween, stepFrom } from '../../life/geometry/hexagons.ts';
import { nearestOnBoard } from '../../life/topology/board.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { PaintGesture } from '../host/gesture.ts';
import { CELL_PX } from '../state/settings.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Focus } from '../view/focus.ts';
import type { Frames } from '../view/frames.ts';
import type { Viewport } from '../view/viewport.ts';
import { toolInHand, type ToolInHandDependencies } from './pencil.ts';
import type { Selection } from './selection.ts';
import type { Stamping } from './stamping.ts';

const COMFORTABLE_CELL_PX = 12;

interface CursorDependencies extends SharedState, ToolInHandDependencies {
  board: Pick<OpenBoard, 'info' | 'on'>;
  viewport: Viewport;
  frames: Pick<Frames, 'caughtUp' | 'stateAt'>;
  focus: Pick<Focus, 'pointer' | 'cursor' | 'preview'>;
  features: Pick<FeatureHost, 'loadProvided' | 'activeDrawingTool'>;
  selection?: Pick<Selection, 'set' | 'announce' | 'picking'>;
  stamping?: Pick<Stamping, 'place'>;
  /** Where the cursor begins, if not in the middle of the view. */
  home?: () => Point | null;
}

/** The keyboard cursor, for painting without a pointer. It is on one cell, which is described to screen readers. */
export function createCursor(dependencies: CursorDependencies) {
  const { board, viewport, frames, focus, selection, stamping, features, ui, messages, screenHooks } = dependencies;
  const restriction = () => ui.getState().hostOverrides.restriction;
  /** The line that Shift and the arrows are drawing. */
  let stroke: PaintGesture | null = null;
  /** The shape that Enter has begun, and that the next Enter ends. */
  let shape: PaintGesture | null = null;
  /** The fixed corner of the rectangle that Shift and the arrows are selecting. */
  let anchor: Point | null = null;

  /** Ends the line, as one undo step. It is called when Shift is let go. */
  function endStroke(): void {
    stroke?.commit();
    stroke = null;
    anchor = null;
  }

  /** Gives up the shape that Enter has begun. Returns whether there was one. */
  function cancelShape(): boolean {
    const hadShape = shape !== null;
    shape?.cancel();
    shape = null;
    if (hadShape) messages.announce('Shape cancelled');
    return hadShape;
  }

  /** Describes a cell once the picture has all its neighbours. Says nothing if the cursor has moved on by then. */
  function announce(cell: Point, prefix = ''): void {
    const ofTool = ui.getState().tool === 'draw' ? features.activeDrawingTool()?.describeCell : undefined;
    const ready = Promise.all([ofTool ?? features.loadProvided('describeCell'), frames.caughtUp()]);
    messages.attempt(
      ready.then(([describeCell]) => {
        if (focus.cursor?.x === cell.x && focus.cursor.y === cell.y)
          messages.announce(prefix + (describeCell?.(cell) ?? ''));
      }),
    );
  }

  /** Moves the cursor, and pans to keep three cells around it in view if panning is allowed. */
  function putOn(cell: Point): void {
    focus.pointer = null;
    if (restriction() !== 'none' || viewport.shows(cell)) focus.cursor = cell;
    if (restriction() === 'none') return;
    const around = toStage(viewport.camera, { x: cell.x - 3, y: cell.y - 3, width: 7, height: 7 });
    const shift = (start: number, length: number, side: number) =>
      Math.max(0, -start) - Math.max(0, start + length - side);
    const { width, height } = viewport.size;
    viewport.panBy(shift(around.x, around.width, width), shift(around.y, around.height, height));
  }

  function enter(): void {
    if (viewport.camera.scale < CELL_PX.min && restriction() !== 'none')
      viewport.zoomBy(COMFORTABLE_CELL_PX / viewport.camera.scale);
    const cell = dependencies.home?.() ?? viewport.centre;
    putOn(cell);
    ui.patch({ keyboardMode: true });
    const keys =
      ui.getState().tool === 'select'
        ? 'Enter picks an object, Shift and Enter add one, Shift and arrows select'
        : (features.activeDrawingTool()?.keyboardHint ?? 'Enter toggles, Shift and arrows draw');
    const drawing = `Keyboard drawing. Arrows move, ${keys}, Escape leaves. `;
    announce(cell, restriction() ? 'Arrows move, Escape leaves. ' : drawing);
  }

  function leave(): void {
    endStroke();
    cancelShape();
    focus.cursor = null;
    ui.patch({ keyboardMode: false });
    messages.announce(restriction() ? 'Left the cells' : 'Left keyboard drawing');
  }

  board.on('described', (info) => {
    if (focus.cursor) focus.cursor = nearestOnBoard(focus.cursor, info.board);
  });
  board.on('replaced', cancelShape);
  ui.subscribe((now, before) => {
    if (now.tool !== before.tool || now.drawingTool !== before.drawingTool || now.stamp) cancelShape();
  });

  return {
    endStroke,

    cancelShape,

    leave,

    toggle(): void {
      if (ui.getState().keyboardMode) {
        leave();
        return;
      }
      enter();
      screenHooks.focusCanvas();
    },

    move(dx: number, dy: number, extend: boolean): void {
      const { hexagonal } = board.info.rule;
      const from = focus.cursor && viewport.shows(focus.cursor) ? focus.cursor : viewport.centre;
      const to = nearestOnBoard(stepFrom(from, dx, dy, hexagonal), board.info.board);
      putOn(to);
      if (shape) {
        shape.move({ cell: to }, extend);
      } else if (!extend || restriction()) {
        endStroke();
      } else if (selection && ui.getState().tool === 'select') {
        anchor ??= from;
        selection.set(rectBetween(anchor, to, hexagonal));
        selection.announce();
        return;
      } else if (toolInHand(dependencies).kind !== 'press') {
        stroke ??= toolInHand(dependencies).begin(from, 'draws');
        stroke.move({ cell: to }, false);
      }
      announce(to, (shape ?? stroke)?.describe?.());
    },

    /**
     * Uses the tool in hand on the cell under the cursor, or places the armed stamp there. With `shift`, the stamp stays
     * armed, and Select adds to the picked objects.
     */
    press(shift: boolean): void {
      const { cursor } = focus;
      endStroke();
      if (!cursor) return;
      if (ui.getState().stamp) {
        stamping?.place(cursor, shift);
        return;
      }
      if (selection && ui.getState().tool === 'select') {
        selection.picking()?.pressCursor(cursor, shift);
        return;
      }
      if (shape) {
        const finished = shape;
        shape = null;
        finished.commit();
        return;
      }
      const state = frames.stateAt(cursor);
      const { kind, begin } = toolInHand(dependencies);
      const gesture = restriction() ? null : begin(cursor, 'toggles');
      if (kind === 'shape') shape = gesture;
      else gesture?.commit();
      screenHooks.clicked({ ...cursor, state });
      if (shape) announce(cursor, `Shape started. ${shape.describe?.() ?? ''}Move, then press Enter. `);
      else if (kind === 'stroke' || !gesture) announce(cursor);
    },
  };
}
