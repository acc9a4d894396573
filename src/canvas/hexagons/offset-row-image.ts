import { toStage } from '../../life/geometry/camera.ts';
import { ROW_PITCH } from '../../life/geometry/hexagons.ts';
import type { View } from '../../life/geometry/raster.ts';
import { drawImageAt, type Painter } from '../painter.ts';
import { scratchContext } from '../theme.ts';

/**
 * An image of the samples in which each row lies half a sample left of the one above, like brickwork. It stands in for
 * hexagons when cells are too small to show their corners, and is blurred for the glow.
 */
export class OffsetRowImage {
  private readonly context = scratchContext();
  private readonly glowContext = scratchContext();
  private image: ImageData | null = null;
  /** Where the image goes on the canvas, in CSS pixels. */
  private place = { x: 0, y: 0, width: 0, height: 0 };

  /** Fills the image with only the samples that are on the canvas, since a view's slanted rows reach far beyond it. */
  fill({ camera, size }: Painter, view: View, samples: Uint8Array, palette: Uint32Array): void {
    const { columns, rows } = view;
    const samplePx = camera.scale * 2 ** view.shrink;
    // With `split` at 1, a sample is two pixels of the image wide. That pays only if it is two pixels wide on screen.
    const split = samplePx >= 2 ? 1 : 0;
    const pixelWidthPx = samplePx / (1 << split);
    const corner = toStage(camera, { x: view.x, y: view.y, width: 0, height: 0 });
    const left = corner.x - samplePx / 4;
    const offsetOf = (row: number) => (split ? row : row >> 1);
    const first = Math.max(-offsetOf(rows), Math.floor(-left / pixelWidthPx) - 2);
    const width = Math.max(1, Math.min(columns << split, Math.ceil((size.width - left) / pixelWidthPx) + 2) - first);
    if (this.image?.width !== width || this.image.height !== rows) {
      this.image = new ImageData(width, rows);
      Object.assign(this.context.canvas, { width, height: rows });
    }
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    for (let row = 0; row < rows; row++) {
      const offset = first + offsetOf(row);
      const from = row * columns;
      const to = row * width;
      const end = Math.min(width, (columns << split) - offset);
      for (let i = Math.max(0, -offset); i < end; i++)
        pixels[to + i] = palette[samples[from + ((i + offset) >> split)]];
    }
    this.context.putImageData(this.image, 0, 0);
    this.place = {
      x: left + first * pixelWidthPx,
      y: corner.y,
      width: width * pixelWidthPx,
      height: rows * samplePx * ROW_PITCH,
    };
  }

  draw(painter: Painter, alpha: number): void {
    drawImageAt(painter.context, this.context.canvas, this.place, painter.camera.scale < 1, alpha);
  }

  /** Draws the cells and their glow as one image, so that the whole canvas is covered only once. */
  drawGlowing(painter: Painter): void {
    drawImageAt(painter.context, this.blurred(painter.theme.glow, true), this.place, false, 1);
  }

  drawGlow(painter: Painter): void {
    painter.glowAt(this.blurred(1, false), this.place, painter.theme.glow * 0.8);
  }

  private blurred(alpha: number, withCells: boolean): HTMLCanvasElement {
    const { glowContext } = this;
    const { canvas } = this.context;
    const width = canvas.width;
    const height = canvas.height * 2;
    if (glowContext.canvas.width !== width || glowContext.canvas.height !== height)
      Object.assign(glowContext.canvas, { width, height });
    glowContext.clearRect(0, 0, width, height);
    Object.assign(glowContext, {
      imageSmoothingEnabled: true,
      globalAlpha: alpha / 2,
      globalCompositeOperation: 'lighter',
    });
    for (const dx of [-0.5, 0.5]) glowContext.drawImage(canvas, dx, 0, width, height);
    Object.assign(glowContext, {
      imageSmoothingEnabled: false,
      globalAlpha: 1,
      globalCompositeOperation: 'source-over',
    });
    if (withCells) glowContext.drawImage(canvas, 0, 0, width, height);
    return glowContext.canvas;
  }
}
