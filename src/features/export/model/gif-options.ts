// What the page and the `gif` task tell each other.
import type { Colouring } from '../../../analysis/cell-memory.ts';
import type { Camera } from '../../../life/geometry/camera.ts';
import type { Point, Rect, Size } from '../../../life/geometry/geometry.ts';
import type { View } from '../../../life/geometry/raster.ts';
import type { Bytes } from '../../../simulation/protocol.ts';

/** The most frames that a GIF has. */
export const LONGEST_LOOP = 600;
export const FRAMES_WITHOUT_A_LOOP = 120;
/** Browsers slow a frame that is shorter than two hundredths down to a tenth of a second. */
export const MOST_FRAMES_A_SECOND = 50;

/** The first frame of a GIF, and how many pixels its view will `travel`. */
export interface GifFrame {
  camera: Camera;
  size: Size;
  generation: number;
  travel: Point;
}

/** Pixels, and where they lie on the first frame. */
export interface Layer extends Rect {
  rgba: Uint8ClampedArray;
}

/** The marks that stay with the cells, those that are `riding` with a view that tracks, and the band below. */
export type AnnotationLayers = Partial<Record<'movingWithCells' | 'fixedInView' | 'caption', Layer>>;

export interface GifOptions {
  view: View;
  /** Set for a selection, which gets room for all of its phases, and is followed if it moves. */
  selection: Rect | null;
  /** What is on screen of hexagons, since a view of them leans past it. See `project`. */
  window?: Rect;
  samplePx: number;
  stepSize: bigint;
  frameMs: number;
  /** What annotations ask for: cells that the view moves with each frame, and frames until it loops or stops. */
  drift?: Point;
  /** With `stopAt`, the GIF plays once and rests at that generation. */
  ending?: { frames: number; loops: boolean; stopAt?: bigint };
  annotationLayers?: AnnotationLayers | null;
  colouring: Colouring;
}

export interface Gif {
  bytes: Bytes;
  /** Of one lap, if it loops. */
  frames: number;
  loops: boolean;
  /** The generations from one frame to the next. */
  stepSize: bigint;
}
