// The input and the result of the `gif` task.
import type { Colouring } from '../../../analysis/cell-memory.ts';
import type { Camera } from '../../../life/geometry/camera.ts';
import type { Point, Rect, Size } from '../../../life/geometry/geometry.ts';
import type { View } from '../../../life/geometry/raster.ts';
import type { Bytes } from '../../../simulation/protocol.ts';

/** The most frames that a GIF has. */
export const MOST_FRAMES = 600;
export const FRAMES_WITHOUT_A_LOOP = 120;
/** Browsers slow a frame that is shorter than two hundredths down to a tenth of a second. */
export const MOST_FRAMES_A_SECOND = 50;

/** Describes the first frame of a GIF, and how many pixels its view will `travel` by the last. */
export interface GifFrame {
  camera: Camera;
  size: Size;
  generation: number;
  travel: Point;
}

/** An image, with its position on the first frame. */
export interface Layer extends Rect {
  rgba: Uint8ClampedArray;
}

/**
 * The annotations as images: marks that move with the cells, marks that stay put in a tracking view, and the caption
 * below.
 */
export type AnnotationLayers = Partial<Record<'movingWithCells' | 'fixedInView' | 'caption', Layer>>;

export interface GifOptions {
  view: View;
  /** Set for a GIF of a selection. The view then grows to hold all of its phases, and follows it if it moves. */
  selection: Rect | null;
  /**
   * For hexagonal cells, the part of the view that is on screen, since the view is slanted and reaches past it. See
   * `project`.
   */
  window?: Rect;
  /** The side of one sample in pixels. A sample is one cell, or a block of cells if the view is zoomed out. */
  samplePx: number;
  stepSize: bigint;
  frameMs: number;
  /** The cells by which a tracking view moves with each frame. */
  drift?: Point;
  /** The length that the annotations ask for. With `stopAt`, the GIF plays once and rests at that generation. */
  ending?: { frames: number; loops: boolean; stopAt?: bigint };
  annotationLayers?: AnnotationLayers | null;
  colouring: Colouring;
}

export interface Gif {
  bytes: Bytes;
  /** The number of frames. A short loop may be in the file several times, and is counted once. */
  frames: number;
  loops: boolean;
  /** The generations from one frame to the next. */
  stepSize: bigint;
}
