import type { PreviewGrid } from '../model/preview-grid.ts';
import { modulo } from '../../../life/bits.ts';
import { ROW_PITCH } from '../../../life/geometry/hexagons.ts';
import { readTheme } from '../../../canvas/theme.ts';
import { stateColours } from '../../../canvas/cells/state-colours.ts';

/** Of the picture of hexagons, which looks smooth when the browser scales it down. */
const HEXAGON_PICTURE_PX = 216;
/** From the middle of a hexagon to a side, in cells. The rest of the way to 0.5 is a gap. */
const APOTHEM = 0.46;

/** For each pixel of a square picture, the hexagon that it shows, or -1 in the gap between two. */
function hexagonsByPixel(side: number): Int32Array {
  const px = HEXAGON_PICTURE_PX;
  const hexagons = new Int32Array(px * px).fill(-1);
  const middle = (side - 1) >> 1;
  // Rows are closer than columns, so it is the rows that fill the picture.
  const rowsTo = (pixel: number) => ((pixel + 0.5) / px - 0.5) * side;
  for (let i = 0; i < hexagons.length; i++) {
    const across = rowsTo(i % px) * ROW_PITCH;
    const down = rowsTo(Math.floor(i / px));
    for (let y = Math.floor(down); y < down + 1; y++) {
      const x = Math.round(across + y / 2);
      const dx = Math.abs(across + y / 2 - x);
      if (dx < APOTHEM && dx / 2 + Math.abs(down - y) * ROW_PITCH ** 2 < APOTHEM)
        hexagons[i] = modulo(middle + y, side) * side + modulo(middle + x, side);
    }
  }
  return hexagons;
}

/** Returns a function that fills a square canvas with a square miniature as it then is, in the colours of the theme. */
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
