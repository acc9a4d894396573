import type { View } from '../../life/geometry/raster.ts';
import { scratchContext } from '../theme.ts';

/** An image with one pixel for each sample. Scaling it up draws any number of cells in one call. */
export class CellLayer {
  private readonly context = scratchContext();
  private image: ImageData | null = null;

  get canvas(): HTMLCanvasElement {
    return this.context.canvas;
  }

  fill({ columns, rows }: Pick<View, 'columns' | 'rows'>, samples: Uint8Array, palette: Uint32Array): void {
    if (columns === 0 || rows === 0) return;
    if (this.image?.width !== columns || this.image.height !== rows) {
      this.image = new ImageData(columns, rows);
      Object.assign(this.canvas, { width: columns, height: rows });
    }
    const pixels = new Uint32Array(this.image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = palette[samples[i]];
    this.context.putImageData(this.image, 0, 0);
  }
}
