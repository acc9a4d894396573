import { GIFEncoder } from 'gifenc';
import type { Resources } from '../life/engines/engine.ts';
import type { View } from '../life/geometry/raster.ts';
import type { Job } from '../life/jobs.ts';
import type { Scene } from '../life/scene.ts';
import { filmOf } from './film.ts';
import type { Gif, GifOptions } from './protocol.ts';

const SHADES = 16;
/** From this size up, cells are drawn with a line of background between them. */
const GAP_FROM_PX = 6;

function enlarge(samples: Uint8Array, { columns, rows }: View, samplePx: number, pixels: Uint8Array): Uint8Array {
  const width = columns * samplePx;
  const side = samplePx >= GAP_FROM_PX ? samplePx - 1 : samplePx;
  pixels.fill(0);
  for (let i = 0; i < columns * rows; i++) {
    if (samples[i] === 0) continue;
    const corner = (Math.floor(i / columns) * width + (i % columns)) * samplePx;
    for (let y = 0; y < side; y++) pixels.fill(samples[i] >> 4, corner + y * width, corner + y * width + side);
  }
  return pixels;
}

export function* encodeGif(
  scene: Scene,
  options: GifOptions,
  resources: Resources,
  progress: (share: number) => void,
): Job<Gif> {
  const { samplePx, frameMs, background, foreground } = options;
  const { view, length, loops, frames } = yield* filmOf(scene, options, resources, (share) => progress(share / 2));
  const palette = Array.from({ length: SHADES }, (_, shade) =>
    background.map((channel, i) => Math.round(channel + ((foreground[i] - channel) * shade) / (SHADES - 1))),
  );
  const [width, height] = [view.columns * samplePx, view.rows * samplePx];
  const pixels = new Uint8Array(width * height);
  const encoder = GIFEncoder();
  let written = 0;
  for (const samples of frames()) {
    yield;
    if (!samples) continue;
    encoder.writeFrame(enlarge(samples, view, samplePx, pixels), width, height, {
      palette: written === 0 ? palette : undefined,
      delay: frameMs,
    });
    progress(0.5 + ++written / length / 2);
    if (written === length) break;
  }
  encoder.finish();
  return { bytes: encoder.bytes(), frames: length, loops };
}
