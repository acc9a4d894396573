import { framing, viewOf } from '../../life/geometry/camera.ts';
import { toRect, type Rect } from '../../life/geometry/geometry.ts';
import { Raster, renderPattern, type View } from '../../life/geometry/raster.ts';
import { boundsOf } from '../../life/pattern/measure.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { PLANE, type BoundedBoard } from '../../life/topology/board.ts';
import type { Universe } from '../../life/universe.ts';
import { THUMBNAIL, type Bytes } from '../protocol.ts';

export function rectOf(cells: Pattern): Rect | null {
  const box = boundsOf(cells);
  return box && toRect(box);
}

/** Fills the ring of samples just outside a wrapped board with the cells from the far side. */
function wrapMargin(universe: Universe, board: BoundedBoard, view: View, samples: Uint8Array): void {
  const raster = new Raster();
  const strips = (start: number, length: number, side: number) => [
    ...(start < 0 ? [{ at: 0, from: side - 1, length: 1 }] : []),
    {
      at: Math.max(0, -start),
      from: Math.max(0, start),
      length: Math.min(side, start + length) - Math.max(0, start),
      inside: true,
    },
    ...(start + length > side ? [{ at: side - start, from: 0, length: 1 }] : []),
  ];
  for (const down of strips(view.y, view.rows, board.height)) {
    for (const across of strips(view.x, view.columns, board.width)) {
      if ((down.inside && across.inside) || down.length <= 0 || across.length <= 0) continue;
      const strip = { x: across.from, y: down.from, columns: across.length, rows: down.length, shrink: 0 };
      const cells = raster.render(strip, new Uint8Array(strip.columns * strip.rows), () => universe.draw(raster));
      cells.forEach((cell, i) => {
        samples[(down.at + Math.floor(i / strip.columns)) * view.columns + across.at + (i % strip.columns)] = cell;
      });
    }
  }
}

export function drawUniverse(universe: Universe, raster: Raster, view: View, spare: ArrayBuffer | null): Bytes {
  const length = view.columns * view.rows;
  const samples = spare && spare.byteLength >= length ? new Uint8Array(spare, 0, length) : new Uint8Array(length);
  raster.render(view, samples, () => universe.draw(raster));
  const { board } = universe.setting;
  if (board.kind === 'bounded' && board.wrap && view.shrink === 0) wrapMargin(universe, board, view, samples);
  return samples;
}

/** The whole pattern in `THUMBNAIL` shades. */
export function thumbnailOf(cells: Pattern): Bytes {
  const { width, height } = THUMBNAIL;
  const pixels = new Uint8Array(width * height);
  const rect = rectOf(cells);
  if (!rect) return pixels;
  const camera = framing(rect, THUMBNAIL, 6);
  const view = viewOf(camera, THUMBNAIL, PLANE);
  const samples = renderPattern(cells, view);
  const sampleAt = (pixel: number, axis: 'x' | 'y') =>
    Math.floor((camera[axis] - view[axis] + (pixel + 0.5) / camera.scale) / 2 ** view.shrink);
  return pixels.map((_, i) => samples[sampleAt(Math.floor(i / width), 'y') * view.columns + sampleAt(i % width, 'x')]);
}
