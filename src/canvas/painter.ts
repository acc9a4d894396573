import { toStage, type Camera } from '../life/geometry/camera.ts';
import { grow, intersect, type Rect, type Size } from '../life/geometry/geometry.ts';
import type { View } from '../life/geometry/raster.ts';
import type { CellLayer } from './cells/cell-layer.ts';
import type { Theme } from './theme.ts';

/** Pushes an edge that falls exactly on a pixel's centre to one side, so that cells and gridlines agree about it. */
const TIE_BREAK_PX = 0.02;

export function drawImageAt(
  context: CanvasRenderingContext2D,
  source: CanvasImageSource,
  place: Rect,
  smooth: boolean,
  alpha: number,
): void {
  context.imageSmoothingEnabled = smooth;
  context.globalAlpha = alpha;
  context.drawImage(source, place.x, place.y, place.width, place.height);
  context.globalAlpha = 1;
}

/** Draws rectangles of cells on a 2D context, aligned to whole device pixels. Its own lengths are in CSS pixels. */
export class Painter {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly size: Size,
    readonly ratio: number,
    readonly theme: Theme,
    /** If this is given, glows are drawn on it at half the resolution, which is twice as quick without a GPU. */
    readonly coarseGlowContext?: CanvasRenderingContext2D,
  ) {}

  /** The width of the thinnest sharp line that is still easy to see. */
  get hairline(): number {
    return Math.max(1, Math.floor(this.ratio)) / this.ratio;
  }

  /** Rounds a length to whole device pixels. */
  snap(px: number): number {
    return Math.round(px * this.ratio + TIE_BREAK_PX) / this.ratio;
  }

  /** Where some cells are on the canvas, clipped just outside it. */
  place(cells: Rect): Rect {
    const { x, y, width, height } = intersect(toStage(this.camera, cells), grow({ x: 0, y: 0, ...this.size }, 16));
    const left = this.snap(x);
    const top = this.snap(y);
    return { x: left, y: top, width: this.snap(x + width) - left, height: this.snap(y + height) - top };
  }

  fill(cells: Rect, style: string): void {
    const { x, y, width, height } = this.place(cells);
    this.context.fillStyle = style;
    this.context.fillRect(x, y, width, height);
  }

  /** Fills all of the canvas except some cells. */
  fillAround(cells: Rect, style: string): void {
    const { context, size } = this;
    const { x, y, width, height } = this.place(cells);
    const right = size.width + 1;
    const bottom = size.height + 1;
    context.fillStyle = style;
    context.fillRect(0, 0, right, y);
    context.fillRect(0, 0, x, bottom);
    context.fillRect(0, y + height, right, bottom);
    context.fillRect(x + width, 0, right, bottom);
  }

  /** Draws a translucent preview of cells that are not on the board, using `layer` as a buffer. */
  ghost(layer: CellLayer, view: View, samples: Uint8Array, palette: Uint32Array, alpha: number): void {
    layer.fill(view, samples, palette);
    this.image(layer.canvas, view, false, alpha);
  }

  /** Draws a line along the inside of the cells' edge, or `outset` pixels further out. */
  outline(cells: Rect, style: string, hairlines = 1, outset = 0): void {
    const { context } = this;
    context.lineWidth = this.hairline * hairlines;
    const { x, y, width, height } = grow(this.place(cells), this.snap(outset) - context.lineWidth / 2);
    context.strokeStyle = style;
    context.strokeRect(x, y, width + this.hairline, height + this.hairline);
  }

  /** Draws a faint, smoothed image over a view's cells. */
  glow(source: CanvasImageSource, view: View, alpha: number): void {
    this.glowAt(source, this.placeOfImage(view), alpha);
  }

  /** Like `glow`, at a place on the canvas. */
  glowAt(source: CanvasImageSource, place: Rect, alpha: number): void {
    const { context, coarseGlowContext: coarse, size, ratio } = this;
    if (!coarse) return drawImageAt(context, source, place, true, alpha);
    const width = Math.ceil((size.width * ratio) / 2);
    const height = Math.ceil((size.height * ratio) / 2);
    if (coarse.canvas.width !== width || coarse.canvas.height !== height)
      Object.assign(coarse.canvas, { width, height });
    coarse.setTransform(ratio / 2, 0, 0, ratio / 2, 0, 0);
    coarse.clearRect(0, 0, size.width + 2, size.height + 2);
    drawImageAt(coarse, source, place, true, alpha);
    // Only the part that has the glow is copied.
    const part = intersect(place, { x: 0, y: 0, width: size.width + 1, height: size.height + 1 });
    context.save();
    context.beginPath();
    context.rect(this.snap(part.x), this.snap(part.y), this.snap(part.width), this.snap(part.height));
    context.clip();
    drawImageAt(
      context,
      coarse.canvas,
      { x: 0, y: 0, width: (2 * width) / ratio, height: (2 * height) / ratio },
      false,
      1,
    );
    context.restore();
  }

  /** Draws an image of a view's samples, scaled to cover the view's cells. */
  image(source: CanvasImageSource, view: View, smooth: boolean, alpha: number): void {
    drawImageAt(this.context, source, this.placeOfImage(view), smooth, alpha);
  }

  private placeOfImage({ x, y, columns, rows, shrink }: View): Rect {
    const at = toStage(this.camera, { x, y, width: columns * 2 ** shrink, height: rows * 2 ** shrink });
    const nudge = TIE_BREAK_PX / this.ratio;
    return { ...at, x: at.x + nudge, y: at.y + nudge };
  }
}
