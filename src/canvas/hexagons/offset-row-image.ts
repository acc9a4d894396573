import { toStage } from '../../life/geometry/camera.ts';
import { ROW_PITCH } from '../../life/geometry/hexagons.ts';
import type { View } from '../../life/geometry/raster.ts';
import type { Painter } from '../painter.ts';
import { scratchContext } from '../theme.ts';

/** Samples as an image in which each row lies half a sample left of the one above. From afar, those are hexagons. */
export class OffsetRowImage {
  private readonly context = scratchContext();
  private readonly halo = scratchContext();
  private image: ImageData | null = null;
  private place = { x: 0, y: 0, width: 0, height: 0 };

  /** Takes only what is on the canvas, since the samples around a view lean far beyond it. */
  fill({ camera, size }: Painter, view: View, samples: Uint8Array, palette: Uint32Array): void {
    const { columns, rows } = view;
    const samplePx = camera.scale * 2 ** view.shrink;
    // Half a sample is not worth a pixel of the image unless it is one on screen.
    const split = samplePx >= 2 ? 1 : 0;
    const unit = samplePx / (1 << split);
    const corner = toStage(camera, { x: view.x, y: view.y, width: 0, height: 0 });
    const left = corner.x - samplePx / 4;
    const leanOf = (row: number) => (split ? row : row >> 1);
    const first = Math.max(-leanOf(rows), Math.floor(-left / unit) - 2);
    const width = Math.max(1, Math.min(columns << split, Math.ceil((size.width - left) / unit) + 2) - first);
    if (this.image?.width !== width || this.image.height !== rows) {
      this.image = new ImageData(width, rows);
      Object.assign(this.context.canvas, { width, height: rows });
    }
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    for (let row = 0; row < rows; row++) {
      const lean = first + leanOf(row);
      const from = row * columns;
      const to = row * width;
      const end = Math.min(width, (columns << split) - lean);
      for (let i = Math.max(0, -lean); i < end; i++) pixels[to + i] = palette[samples[from + ((i + lean) >> split)]];
    }
    this.context.putImageData(this.image, 0, 0);
    this.place = { x: left + first * unit, y: corner.y, width: width * unit, height: rows * samplePx * ROW_PITCH };
  }

  draw(painter: Painter, alpha: number): void {
    this.show(painter, this.context.canvas, painter.camera.scale < 1, alpha);
  }

  /** Small cells and their glow are joined first, so the whole canvas is covered only once. */
  drawGlowing(painter: Painter): void {
    this.show(painter, this.blurred(painter.theme.glow, true), false, 1);
  }

  drawGlow(painter: Painter): void {
    this.show(painter, this.blurred(1, false), true, painter.theme.glow * 0.8);
  }

  private blurred(alpha: number, withCells: boolean): HTMLCanvasElement {
    const { halo } = this;
    const { canvas } = this.context;
    const width = canvas.width;
    const height = canvas.height * 2;
    if (halo.canvas.width !== width || halo.canvas.height !== height) Object.assign(halo.canvas, { width, height });
    halo.clearRect(0, 0, width, height);
    Object.assign(halo, { imageSmoothingEnabled: true, globalAlpha: alpha / 2, globalCompositeOperation: 'lighter' });
    for (const dx of [-0.5, 0.5]) halo.drawImage(canvas, dx, 0, width, height);
    Object.assign(halo, { imageSmoothingEnabled: false, globalAlpha: 1, globalCompositeOperation: 'source-over' });
    if (withCells) halo.drawImage(canvas, 0, 0, width, height);
    return halo.canvas;
  }

  private show({ context }: Painter, source: HTMLCanvasElement, smooth: boolean, alpha: number): void {
    const { x, y, width, height } = this.place;
    context.imageSmoothingEnabled = smooth;
    context.globalAlpha = alpha;
    context.drawImage(source, x, y, width, height);
    context.globalAlpha = 1;
  }
}
