import type { Miniature } from '../../editor/rules/miniature.ts';
import { modulo } from '../../life/bits.ts';
import { hexagonAt, squaredSpan, unproject } from '../../life/geometry/hexagons.ts';
import { readTheme } from '../theme.ts';
import { stateColours } from './state-colours.ts';

/** Of the picture of hexagons, which looks smooth when the browser scales it down. */
const HEXAGON_PICTURE_PX = 216;

/** For each pixel of a square picture, the hexagon that it shows, or -1 in the gap between two. */
function hexagonsByPixel(side: number): Int32Array {
  const px = HEXAGON_PICTURE_PX;
  // Rows are closer than columns, so it is the rows that fill the picture.
  const offset = (pixel: number) => ((pixel + 0.5) / px - 0.5) * side * Math.sqrt(0.75);
  const middle = ((side - 1) >> 1) + 0.5;
  return Int32Array.from({ length: px * px }, (_, i) => {
    const away = unproject({ x: offset(i % px), y: offset(Math.floor(i / px)) }, true);
    const at = { x: middle + away.x, y: middle + away.y };
    const { x, y } = hexagonAt(at);
    return squaredSpan(at.x - x - 0.5, at.y - y - 0.5) > 0.26 ? -1 : modulo(y, side) * side + modulo(x, side);
  });
}

/** Returns a function that fills a square canvas with a square miniature as it then is, in the colours of the theme. */
export function createMiniaturePainter(canvas: HTMLCanvasElement, miniature: Miniature): () => void {
  const { rule, size } = miniature;
  const hexagons = rule.hexagonal ? hexagonsByPixel(size.width) : null;
  const px = hexagons ? HEXAGON_PICTURE_PX : size.width;
  Object.assign(canvas, { width: px, height: px });
  canvas.style.imageRendering = hexagons ? 'auto' : 'pixelated';
  const context = canvas.getContext('2d');
  const image = new ImageData(px, px);
  const pixels = new Uint32Array(image.data.buffer);
  const palette = new Uint32Array(Uint8ClampedArray.from(stateColours(rule, readTheme(canvas)).flat()).buffer);
  return () => {
    const { states } = miniature;
    if (hexagons)
      for (let i = 0; i < pixels.length; i++) pixels[i] = palette[hexagons[i] < 0 ? 0 : states[hexagons[i]]];
    else for (let i = 0; i < pixels.length; i++) pixels[i] = palette[states[i]];
    context?.putImageData(image, 0, 0);
  };
}
