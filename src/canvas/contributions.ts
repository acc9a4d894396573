import type { Contributions } from '../editor/host/contributions.ts';
import type { Picture } from '../editor/view/frames.ts';
import type { Rect } from '../life/geometry/geometry.ts';
import type { CellLayer } from './cells/cell-layer.ts';
import type { DrawnState } from './drawn-state.ts';
import type { Painter } from './painter.ts';
import type { PenCanvas } from './pen.ts';

/** The moment of the run that an export or a print shows. */
export interface PictureMoment {
  readonly generation: bigint;
  /** The generation that the camera is at, which may lie between two. */
  readonly cameraGeneration: number;
  /** Set if only these cells are shown. Whatever reaches beyond them is left out. */
  readonly within?: Rect;
  /** Whether the picture has a zoom of its own. It should then show what the screen shows, whatever that zoom is. */
  readonly isRefitted: boolean;
}

/**
 * What a feature draws on the canvas. A feature must call `screenHooks.wake()` when its own state changes the drawing.
 */
export interface CanvasContributions extends Contributions {
  /** Draws on screen over the cells, under the selection and the stamp. `scratch` is for drawing cells. */
  readonly drawUnderTools?: (painter: Painter, shown: DrawnState, scratch: CellLayer) => void;
  /** Draws on screen last, and beyond the board's edges too. */
  readonly drawOnTop?: (painter: Painter) => void;
  /** Adds to the glow of an exported picture. */
  readonly drawPictureGlow?: (painter: Painter, picture: Picture) => void;
  /** Draws last on an export or a print, which should have no handles or other controls. */
  readonly drawOnPicture?: (canvas: PenCanvas, moment: PictureMoment) => void;
}
