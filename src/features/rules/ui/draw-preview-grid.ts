import { stateColours } from '../../../canvas/cells/state-colours.ts';
import { readTheme } from '../../../canvas/theme.ts';
import { modulo } from '../../../life/bits.ts';
import { ROW_PITCH } from '../../../life/geometry/hexagons.ts';
import type { PreviewGrid } from '../model/preview-grid.ts';

/** The side of a picture of hexagons. It is large enough to look smooth when the browser scales it down. */
const HEXAGON_PICTURE_PX = 216;
/** The distance from the middle of a drawn hexagon to its side, in cells. The rest of the way to 0.5 is a gap. */
const APOTHEM = 0.46;

/** For each pixel of the picture, finds the index of the cell that it shows, or -1 in the gap between two hexagons. */
function hexagonsByPixel(side: number): Int32Array {
  const px = HEXAGON_PICTURE_PX;
  const hexagons = new Int32Array(px * px).fill(-1);
  const middle = (side - 1) >> 1;
  // Gives a pixel's distance from the middle, in rows. Rows are closer together than columns, so they set the scale.
  const rowsFromMiddle = (pixel: number) => ((pixel + 0.5) / px - 0.5) * side;
  for (let i = 0; i < hexagons.length; i++) {
    const across = rowsFromMiddle(i % px) * ROW_PITCH;
    const down = rowsFromMiddle(Math.floor(i / px));
    for (let y = Math.floor(down); y < down + 1; y++) {
      const x = Math.round(across + y / 2);
      const dx = Math.abs(across + y / 2 - x);
      if (dx < APOTHEM && dx / 2 + Math.abs(down - y) * ROW_PITCH ** 2 < APOTHEM)
        hexagons[i] = modulo(middle + y, side) * side + modulo(middle + x, side);
    }
  }
  return hexagons;
}

/**
 * Returns a function that paints the current cells of a square grid on a square canvas, in the colours of the theme.
 */
export function createPreviewPainter(canvas: HTMLCanvasElement, grid: PreviewGrid): () => void {
  const { rule, size } = grid;
  const hexagons = rule.hexagonal ? hexagonsByPixel(size.width) : null;
  const px = hexagons ? HEXAGON_PICTURE_PX : size.width;
  Object.assign(canvas, { width: px, height: px });
  canvas.style.imageRendering = hexagons ? 'auto' : 'pixelated';
  const context = canvas.getContext('2d');
  const image = new ImageData(px, px);
  const pixels = new Uint32Array(image.data.buffer);
  const palette = new Uint32Array(Uint8ClampedArray.from(stateColours(rule, readTheme(canvas)).flat()).buffer);
  return () => {
    const { states } = grid;
    if (hexagons)
      for (let i = 0; i < pixels.length; i++) pixels[i] = palette[hexagons[i] < 0 ? 0 : states[hexagons[i]]];
    else for (let i = 0; i < pixels.length; i++) pixels[i] = palette[states[i]];
    context?.putImageData(image, 0, 0);
  };
}
