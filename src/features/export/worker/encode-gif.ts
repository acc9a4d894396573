// Encodes the frames that the page has drawn as a GIF. A frame holds only the pixels that differ from the one before.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Size } from '../../../life/geometry/geometry.ts';

/** The last of a GIF's 256 colours stands for a pixel that has not changed. */
const UNCHANGED = 255;
const REPEAT = { never: -1, forEver: 0 };
/** Tells a GIF's reader to draw the next frame over this one. */
const KEEP_FRAME = 1;
/** A pixel is poorly matched if its channels differ from its palette colour by more than this in all. */
const MOST_COLOUR_ERROR = 20;
/** A frame with more poorly matched pixels than this share of all gets a new palette. */
const MOST_POOR_SHARE = 1 / 20_000;

export interface GifFrame {
  /** Red, green, blue and alpha for each pixel. */
  readonly pixels: ArrayBuffer;
  readonly delayMs: number;
}

function countPoorPixels(rgba: Uint8Array, indices: Uint8Array, palette: readonly number[][]): number {
  const channels = Uint8Array.from(palette.flat());
  let count = 0;
  for (let i = 0; i < indices.length; i++) {
    const colour = indices[i] * 3;
    const error =
      Math.abs(rgba[4 * i] - channels[colour]) +
      Math.abs(rgba[4 * i + 1] - channels[colour + 1]) +
      Math.abs(rgba[4 * i + 2] - channels[colour + 2]);
    if (error > MOST_COLOUR_ERROR) count++;
  }
  return count;
}

/** Streams the number of frames written so far. The answer to that is the next frame, or null at the end. */
export function* encodeGif({
  size: { width, height },
  repeats,
}: {
  size: Size;
  repeats: boolean;
}): Generator<number, Uint8Array<ArrayBuffer>, GifFrame | null> {
  const encoder = GIFEncoder();
  let palette: number[][] = [];
  let firstPalette = palette;
  /** The poorly matched pixels of the frame that the palette was made for. No palette does much better. */
  let unavoidablyPoor = 0;
  let previous: Uint8Array | null = null;

  for (let written = 0; ; written++) {
    const frame = yield written;
    if (!frame) break;
    const rgba = new Uint8Array(frame.pixels);
    let indices = palette.length > 0 ? applyPalette(rgba, palette) : null;
    const mostPoor = 2 * unavoidablyPoor + width * height * MOST_POOR_SHARE;
    if (!indices || countPoorPixels(rgba, indices, palette) > mostPoor) {
      palette = quantize(rgba, UNCHANGED);
      indices = applyPalette(rgba, palette);
      unavoidablyPoor = countPoorPixels(rgba, indices, palette);
      previous = null;
    }
    if (written === 0) firstPalette = palette;
    const changes = indices.slice();
    for (let i = 0; previous && i < changes.length; i++) if (changes[i] === previous[i]) changes[i] = UNCHANGED;
    const fullPalette = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? palette[0]);
    encoder.writeFrame(changes, width, height, {
      palette: written === 0 || palette !== firstPalette ? fullPalette : undefined,
      delay: frame.delayMs,
      repeat: repeats ? REPEAT.forEver : REPEAT.never,
      transparent: previous !== null,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    previous = indices;
  }
  encoder.finish();
  return encoder.bytes();
}
