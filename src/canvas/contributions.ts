import type { Contributions } from '../editor/host/contributions.ts';
import type { CellLayer } from './cells/cell-layer.ts';
import type { Pen } from './pen.ts';
import type { DrawnState } from './drawn-state.ts';

/** What a feature draws on the canvas. It calls `surface.wake()` when state of its own changes the drawing. */
export interface CanvasContributions extends Contributions {
  /** Draws over the cells, under the selection and the stamp, and only on screen. `scratch` is for drawing cells. */
  readonly drawUnderTools?: (pen: Pen, shown: DrawnState, scratch: CellLayer) => void;
  /** Draws last, and beyond the board's edges too. An exported picture should have no handles or other controls. */
  readonly drawOnTop?: (pen: Pen, target: 'screen' | 'picture') => void;
}
