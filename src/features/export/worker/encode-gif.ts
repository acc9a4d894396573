import { GIFEncoder } from 'gifenc';
import { CellMemory, MAX_SHOWN_AGE } from '../../../analysis/cell-memory.ts';
import type { Resources } from '../../../life/engines/engine.ts';
import { cellAt } from '../../../life/geometry/camera.ts';
import { grow, type Size } from '../../../life/geometry/geometry.ts';
import { project, projectRect } from '../../../life/geometry/hexagons.ts';
import type { View } from '../../../life/geometry/raster.ts';
import type { Job } from '../../../life/jobs.ts';
import type { Scene } from '../../../life/scene.ts';
import type { Gif, GifOptions } from '../model/gif-options.ts';
import { planAnimation } from './animation-frames.ts';
import { createAnnotationPainter } from './gif-annotations.ts';
import { delayMs, repeatsFor } from './gif-timing.ts';

/** From this size up, cells are drawn with a line of background between them. */
const GAP_FROM_PX = 6;
const REPEAT = { never: -1, forEver: 0 };

/** For each pixel of a frame, the sample that it shows, or -1. */
interface PixelMap extends Size {
  readonly sources: Int32Array;
}

function mapSquares({ columns, rows }: View, samplePx: number): PixelMap {
  const width = columns * samplePx;
  const height = rows * samplePx;
  const side = samplePx >= GAP_FROM_PX ? samplePx - 1 : samplePx;
  const sources = new Int32Array(width * height).fill(-1);
  for (let i = 0; i < columns * rows; i++) {
    const corner = (Math.floor(i / columns) * width + (i % columns)) * samplePx;
    for (let y = 0; y < side; y++) sources.fill(i, corner + y * width, corner + y * width + side);
  }
  return { width, height, sources };
}

function* mapHexagons(view: View, { samplePx, window }: GifOptions): Job<PixelMap> {
  const { columns, rows } = view;
  const origin = project(view, true);
  const side = 2 ** view.shrink;
  const area = window
    ? {
        x: (window.x - origin.x) / side,
        y: (window.y - origin.y) / side,
        width: window.width / side,
        height: window.height / side,
      }
    : grow(projectRect({ x: 0, y: 0, width: columns, height: rows }, true), 0.25);
  const width = Math.max(1, Math.round(area.width * samplePx));
  const height = Math.max(1, Math.round(area.height * samplePx));
  const camera = { x: area.x, y: area.y, scale: samplePx, hexagonal: true } as const;
  const sources = new Int32Array(width * height);
  for (let row = 0; row < height; row++) {
    yield;
    for (let column = 0; column < width; column++) {
      const { x, y } = cellAt(camera, { x: column + 0.5, y: row + 0.5 });
      sources[row * width + column] = x >= 0 && y >= 0 && x < columns && y < rows ? y * columns + x : -1;
    }
  }
  const isAtCellEdge = (i: number) => sources[i + 1] !== sources[i] || sources[i + width] !== sources[i];
  if (samplePx >= GAP_FROM_PX) for (let i = 0; i < sources.length; i++) if (isAtCellEdge(i)) sources[i] = -1;
  return { width, height, sources };
}

export function* encodeGif(
  scene: Scene,
  options: GifOptions,
  resources: Resources,
  progress: (share: number) => void,
): Job<Gif> {
  const { samplePx, frameMs, colouring, annotationLayers } = options;
  const animation = yield* planAnimation(scene, options, resources, (share) => progress(share / 2));
  const { view, length, loops, stepSize, frames } = animation;
  const framesInFile = loops && length > 1 ? length * repeatsFor(length, frameMs) : length;
  const { mode, statePalette, remembered } = colouring;
  const palette = (view.shrink === 0 && statePalette) || colouring.palette;
  const memory = new CellMemory(remembered);
  // Ages and trails repeat only once they have a past, so a loop is first run some whole times without being written.
  let warmUpFrames = loops && mode !== 'flat' ? Math.ceil(MAX_SHOWN_AGE / length) * length : 0;
  const { width, height, sources } = scene.rule.hexagonal
    ? yield* mapHexagons(view, options)
    : mapSquares(view, samplePx);
  const size = { width, height: height + (annotationLayers?.caption?.height ?? 0) };
  const painter = annotationLayers && createAnnotationPainter(annotationLayers, palette);
  const pixels = new Uint8Array(size.width * size.height);
  const encoder = GIFEncoder();
  let written = 0;
  for (const frame of frames()) {
    yield;
    if (!frame) continue;
    const values = memory.update({ ...frame, epoch: remembered?.epoch ?? 0 }, mode);
    if (warmUpFrames > 0) {
      warmUpFrames--;
      continue;
    }
    for (let i = 0; i < sources.length; i++) pixels[i] = sources[i] < 0 ? 0 : values[sources[i]];
    const moved = project({ x: frame.view.x - view.x, y: frame.view.y - view.y }, scene.rule.hexagonal);
    const inPixels = (cells: number) => Math.round((cells * samplePx) / 2 ** view.shrink);
    painter?.paint(pixels, size, { x: inPixels(moved.x), y: inPixels(moved.y) });
    encoder.writeFrame(pixels, size.width, size.height, {
      palette: written === 0 ? (painter?.palette ?? palette) : undefined,
      delay: delayMs(written, frameMs),
      repeat: options.ending?.stopAt === undefined ? REPEAT.forEver : REPEAT.never,
    });
    written++;
    progress(0.5 + written / framesInFile / 2);
    if (written === framesInFile) break;
  }
  encoder.finish();
  return { bytes: encoder.bytes(), frames: length, loops, stepSize };
}
