import { applyPalette, quantize } from 'gifenc';
import type { Point, Size } from '../../../life/geometry/geometry.ts';
import type { Layer, Lettering } from '../model/gif.ts';

/** A GIF has 256 colours. The cells keep this many: the upper half of their values, which are all but alike, go in pairs. */
const CELL_COLOURS = 192;
const squeezed = (value: number) => (value < 128 ? value : 64 + (value >> 1));
const OPAQUE = 128;

/** Lays annotations over the frames of a GIF, in a palette that has room for both. */
export function letterer(lettering: Lettering, cellPalette: number[][]) {
  const layers = [lettering.ground, lettering.riding, lettering.caption].flatMap((layer) => layer ?? []);
  const opaque = layers.map(({ rgba }) => new Uint32Array(rgba.buffer).filter((_, i) => rgba[4 * i + 3] >= OPAQUE));
  const inks = new Uint32Array(opaque.reduce((sum, { length }) => sum + length, 1));
  opaque.reduce((at, pixels) => (inks.set(pixels, at), at + pixels.length), 1);
  const colours = quantize(new Uint8Array(inks.buffer), 256 - CELL_COLOURS);
  const indexed = new Map(layers.map((layer) => [layer, applyPalette(layer.rgba, colours)]));
  const palette: number[][] = [];
  cellPalette.forEach((colour, value) => (palette[squeezed(value)] = colour));

  function lay(pixels: Uint8Array, { width, height }: Size, layer: Layer, moved: Point): void {
    const left = layer.x - moved.x;
    const top = layer.y - moved.y;
    const inked = indexed.get(layer) ?? [];
    for (let y = Math.max(0, top); y < Math.min(height, top + layer.height); y++) {
      for (let x = Math.max(0, left); x < Math.min(width, left + layer.width); x++) {
        const from = (y - top) * layer.width + x - left;
        if (layer.rgba[4 * from + 3] >= OPAQUE) pixels[y * width + x] = CELL_COLOURS + inked[from];
      }
    }
  }

  return {
    palette: [...palette, ...colours],
    /** `pixels` have the cells' values, and the view has `moved` so many pixels since the first frame. */
    letter(pixels: Uint8Array, size: Size, moved: Point): void {
      for (let i = 0; i < pixels.length; i++) pixels[i] = squeezed(pixels[i]);
      for (const layer of layers) lay(pixels, size, layer, layer === lettering.ground ? moved : { x: 0, y: 0 });
    },
  };
}
