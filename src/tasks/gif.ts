import { GIFEncoder } from 'gifenc';
import { CellMemory, OLDEST } from '../analysis/cell-memory.ts';
import type { Resources } from '../life/engines/engine.ts';
import type { View } from '../life/geometry/raster.ts';
import type { Job } from '../life/jobs.ts';
import type { Scene } from '../life/scene.ts';
import { filmOf } from './film.ts';
import type { Gif, GifOptions } from './protocol.ts';

/** From this size up, cells are drawn with a line of background between them. */
const GAP_FROM_PX = 6;

function enlarge(samples: Uint8Array, { columns, rows }: View, samplePx: number, pixels: Uint8Array): Uint8Array {
  const width = columns * samplePx;
  const side = samplePx >= GAP_FROM_PX ? samplePx - 1 : samplePx;
  pixels.fill(0);
  for (let i = 0; i < columns * rows; i++) {
    if (samples[i] === 0) continue;
    const corner = (Math.floor(i / columns) * width + (i % columns)) * samplePx;
    for (let y = 0; y < side; y++) pixels.fill(samples[i], corner + y * width, corner + y * width + side);
  }
  return pixels;
}

export function* encodeGif(
  scene: Scene,
  options: GifOptions,
  resources: Resources,
  progress: (share: number) => void,
): Job<Gif> {
  const { samplePx, frameMs, colouring } = options;
  const { view, length, loops, frames } = yield* filmOf(scene, options, resources, (share) => progress(share / 2));
  const { mode, palette, remembered } = colouring;
  const memory = new CellMemory(remembered);
  // Ages and trails repeat only once they have a past, so a loop is first run for whole laps unseen.
  let unseen = loops && mode !== 'flat' ? Math.ceil(OLDEST / length) * length : 0;
  const [width, height] = [view.columns * samplePx, view.rows * samplePx];
  const pixels = new Uint8Array(width * height);
  const encoder = GIFEncoder();
  let written = 0;
  for (const still of frames()) {
    yield;
    if (!still) continue;
    const values = memory.update({ ...still, epoch: remembered?.epoch ?? 0 }, mode);
    if (unseen-- > 0) continue;
    encoder.writeFrame(enlarge(values, view, samplePx, pixels), width, height, {
      palette: written === 0 ? palette : undefined,
      delay: frameMs,
    });
    progress(0.5 + ++written / length / 2);
    if (written === length) break;
  }
  encoder.finish();
  return { bytes: encoder.bytes(), frames: length, loops };
}
