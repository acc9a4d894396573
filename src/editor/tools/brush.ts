import { contains, type Point } from '../../life/geometry/geometry.ts';
import { squaredHexDistance } from '../../life/geometry/hexagons.ts';
import type { OpenBoard } from '../board/open-board.ts';
import type { PaintMode } from '../host/gesture.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { UiStore } from '../state/ui-state.ts';
import type { Frames } from '../view/frames.ts';
import type { Viewport } from '../view/viewport.ts';
import { paintStateOf } from './paint-state.ts';

export const BRUSH_WIDTHS = [1, 3, 5, 9];

/** The cells that a round brush of an odd width covers along a path, each once. */
export function sweep(path: readonly Point[], width: number, hexagonal?: boolean): readonly Point[] {
  if (width === 1) return path;
  // Among hexagons, a circle reaches a row further.
  const reach = (width + 1) >> 1;
  const covered = new Map<string, Point>();
  for (const { x, y } of path)
    for (let dy = -reach; dy <= reach; dy++)
      for (let dx = -reach; dx <= reach; dx++)
        if ((hexagonal ? squaredHexDistance(dx, dy) : dx * dx + dy * dy) < (width / 2) ** 2)
          covered.set(`${x + dx},${y + dy}`, { x: x + dx, y: y + dy });
  return [...covered.values()];
}

interface BrushDependencies extends SharedState {
  board: Pick<OpenBoard, 'beginGesture'>;
  viewport: Pick<Viewport, 'visible' | 'camera' | 'shows'>;
  frames: Pick<Frames, 'write' | 'stateAt'>;
}

/**
 * A stroke gives one state to all the cells that are added to it. It never toggles, so going back over it is harmless.
 */
export interface Stroke {
  readonly state: number;
  add(cells: readonly Point[]): void;
  commit(): void;
  cancel(): void;
}

export const NO_STROKE: Stroke = { state: 0, add() {}, commit() {}, cancel() {} };

/** Gives the cells that a stroke paints as it moves along a path. */
export type BrushTip = (path: readonly Point[]) => readonly Point[];

/** Begins a stroke. Its tip is by default round, and as wide as the brush. */
export type Brush = (first: Point, mode: PaintMode, tip?: BrushTip) => Stroke;

/** The state that a press paints with, given the state of its first cell. */
export function stateToPaint(ui: UiStore, firstState: number, mode: PaintMode): number {
  const paintState = paintStateOf(ui.getState());
  return mode === 'erases' || (mode === 'toggles' && firstState === paintState) ? 0 : paintState;
}

/** Ends following and a script's steering, which would move the cells under the brush. */
export function holdCamera(ui: UiStore): void {
  ui.patch({ follow: false, ...(ui.getState().cameraControl === 'steering' && { cameraControl: 'overruled' }) });
}

export const createBrush =
  ({ board, viewport, frames, ui, messages }: BrushDependencies): Brush =>
  (first, mode, tip = (path) => sweep(path, ui.getState().brush, viewport.camera.hexagonal)) => {
    const gesture = board.beginGesture();
    const state = stateToPaint(ui, contains(viewport.visible, first) ? frames.stateAt(first) : 0, mode);
    const add = (path: readonly Point[]) => {
      const { mirror } = ui.getState();
      const shown = tip(path).filter((cell) => viewport.shows(cell));
      const cells = mirror ? shown.flatMap(mirror.images) : shown;
      if (cells.length === 0) return;
      frames.write(cells, state);
      const painted = state > 1 ? cells.map((cell) => ({ ...cell, state })) : cells;
      messages.attempt(gesture.edit({ kind: 'paint', cells: painted, alive: state > 0 }));
    };
    holdCamera(ui);
    add([first]);
    return { state, add, commit: () => gesture.commit(), cancel: () => gesture.cancel() };
  };
