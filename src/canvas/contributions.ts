import type { Contributions } from '../editor/host/contributions.ts';
import type { CellLayer } from './cells/cell-layer.ts';
import type { DrawnState } from './drawn-state.ts';
import type { Painter } from './painter.ts';

/**
 * What a feature draws on the canvas. A feature must call `screenHooks.wake()` when its own state changes the drawing.
 */
export interface CanvasContributions extends Contributions {
  /** Draws over the cells, under the selection and the stamp, and only on screen. `scratch` is for drawing cells. */
  readonly drawUnderTools?: (painter: Painter, shown: DrawnState, scratch: CellLayer) => void;
  /** Draws last, and beyond the board's edges too. An exported picture should have no handles or other controls. */
  readonly drawOnTop?: (painter: Painter, target: 'screen' | 'picture') => void;
}
