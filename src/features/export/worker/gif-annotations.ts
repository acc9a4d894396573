// Draws annotations over the frames of a GIF, in a palette that has colours for both them and the cells.
import { applyPalette, quantize } from 'gifenc';
import type { Point, Size } from '../../../life/geometry/geometry.ts';
import type { Layer, AnnotationLayers } from '../model/gif-options.ts';

/** A GIF has 256 colours. The cells keep this many, and the annotations get the rest. */
const CELL_COLOURS = 192;
/** A pixel of an annotation is drawn if its alpha is at least this. */
const OPAQUE_ALPHA = 128;

/** The upper half of the cells' values look almost alike, so each two of them share a colour. */
const paletteIndexOf = (value: number) => (value < 128 ? value : 64 + (value >> 1));

/** Gathers the layers' opaque pixels. One blank pixel comes first, so that there is always something to quantize. */
function opaquePixelsOf(layers: readonly Layer[]): Uint8Array {
  const ofLayers = layers.map(({ rgba }) =>
    new Uint32Array(rgba.buffer).filter((_, i) => rgba[4 * i + 3] >= OPAQUE_ALPHA),
  );
  const all = new Uint32Array(ofLayers.reduce((sum, { length }) => sum + length, 1));
  let offset = 1;
  for (const pixels of ofLayers) {
    all.set(pixels, offset);
    offset += pixels.length;
  }
  return new Uint8Array(all.buffer);
}

export function createAnnotationPainter(annotationLayers: AnnotationLayers, cellPalette: number[][]) {
  const layers = [annotationLayers.movingWithCells, annotationLayers.fixedInView, annotationLayers.caption].flatMap(
    (layer) => layer ?? [],
  );
  const colours = quantize(opaquePixelsOf(layers), 256 - CELL_COLOURS);
  const indicesByLayer = new Map(layers.map((layer) => [layer, applyPalette(layer.rgba, colours)]));
  const palette: number[][] = [];
  for (const [value, colour] of cellPalette.entries()) palette[paletteIndexOf(value)] = colour;

  function drawLayer(pixels: Uint8Array, { width, height }: Size, layer: Layer, moved: Point): void {
    const left = layer.x - moved.x;
    const top = layer.y - moved.y;
    const indices = indicesByLayer.get(layer) ?? [];
    for (let y = Math.max(0, top); y < Math.min(height, top + layer.height); y++) {
      for (let x = Math.max(0, left); x < Math.min(width, left + layer.width); x++) {
        const from = (y - top) * layer.width + x - left;
        if (layer.rgba[4 * from + 3] >= OPAQUE_ALPHA) pixels[y * width + x] = CELL_COLOURS + indices[from];
      }
    }
  }

  return {
    palette: [...palette, ...colours],
    /**
     * Turns the cells' values in `pixels` into palette indices, and draws the layers over them. The view has `moved` by
     * this many pixels since the first frame.
     */
    paint(pixels: Uint8Array, size: Size, moved: Point): void {
      for (let i = 0; i < pixels.length; i++) pixels[i] = paletteIndexOf(pixels[i]);
      for (const layer of layers)
        drawLayer(pixels, size, layer, layer === annotationLayers.movingWithCells ? moved : { x: 0, y: 0 });
    },
  };
}
