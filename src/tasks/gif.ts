import { GIFEncoder } from 'gifenc';
import { behaviourOf } from '../analysis/behaviour.ts';
import { patchOf, pointsOf } from '../analysis/patch.ts';
import type { Resources } from '../life/engines/engine.ts';
import { PatternError } from '../life/errors.ts';
import { grow, rectAround, type Rect } from '../life/geometry/geometry.ts';
import { Raster, renderPattern, type View } from '../life/geometry/raster.ts';
import type { Job } from '../life/jobs.ts';
import { patternOf } from '../life/pattern/builder.ts';
import { crop } from '../life/pattern/combine.ts';
import { cellsOf } from '../life/pattern/measure.ts';
import type { Scene } from '../life/scene.ts';
import { Universe } from '../life/universe.ts';
import type { Answer, GifOptions } from '../simulation/protocol.ts';

const LONGEST_LOOP = 600;
const FRAMES_WITHOUT_A_LOOP = 120;
const MOST_CELLS_TO_TRACK = 20_000;
const SHADES = 16;
/** From this size up, cells are drawn with a line of background between them. */
const GAP_FROM_PX = 6;

interface Film {
  view: View;
  length: number;
  loops: boolean;
  frames: () => Generator<Uint8Array | void>;
}

/** A selection that repeats on its own, with room for all of its phases. A spaceship is followed, so that it loops too. */
function* objectFilm(scene: Scene, selection: Rect): Job<Film | null> {
  const cells = crop(scene.cells, selection);
  if (!cells.root || cells.root.population > MOST_CELLS_TO_TRACK || selection.width * selection.height > 1e6)
    return null;
  const behaviour = yield* behaviourOf(patchOf(cellsOf(cells)), {
    rule: scene.rule,
    work: 2e7,
    longestPeriod: LONGEST_LOOP,
  });
  if (!behaviour || behaviour.isGun) return null;
  const { phases, period, dx, dy } = behaviour;
  const steady = phases.map((phase, i) =>
    pointsOf({ ...phase, x: phase.x - Math.trunc((dx * i) / period), y: phase.y - Math.trunc((dy * i) / period) }),
  );
  const inner = grow(selection, -1);
  const rect = rectAround([selection, { x: inner.x + inner.width, y: inner.y + inner.height }, ...steady.flat()]);
  const view = { x: rect.x, y: rect.y, columns: rect.width, rows: rect.height, shrink: 0 };
  function* frames() {
    for (const points of steady) yield renderPattern(patternOf(points), view);
  }
  return { view, length: period, loops: true, frames };
}

/** What the view shows as the whole board runs. It loops if that repeats, whatever happens out of sight. */
function* viewFilm(
  scene: Scene,
  { view, stepSize }: GifOptions,
  resources: Resources,
  progress: (share: number) => void,
): Job<Film> {
  function* frames(): Generator<Uint8Array | void> {
    const universe = new Universe(scene, resources);
    const raster = new Raster();
    for (const samples = new Uint8Array(view.columns * view.rows); ;) {
      yield raster.render(view, samples, () => universe.draw(raster));
      yield* universe.advanceTo(universe.generation + stepSize);
    }
  }
  const hashes: number[] = [];
  let periods: number[] = [];
  for (const samples of frames()) {
    yield;
    if (!samples) continue;
    let hash = 0;
    for (let i = 0; i < samples.length; i++)
      if (samples[i]) hash = Math.imul(hash ^ (hash >>> 15) ^ i, 0x2c1b3c6d) + samples[i];
    const index = hashes.push(hash) - 1;
    periods = periods.filter((period) => hashes[index - period] === hash);
    if (index > 0 && index <= LONGEST_LOOP && hash === hashes[0]) periods.push(index);
    progress(index / LONGEST_LOOP / 2);
    if (index >= Math.max(LONGEST_LOOP, 2 * (periods[0] ?? 0))) break;
  }
  if (hashes.every((hash) => hash === 0)) throw new PatternError('No GIF was made: nothing is alive there.');
  return { view, length: periods[0] ?? FRAMES_WITHOUT_A_LOOP, loops: periods.length > 0, frames };
}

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
): Job<Answer<'gif'>> {
  const { selection, samplePx, frameMs, background, foreground } = options;
  const { view, length, loops, frames } =
    (selection && (yield* objectFilm(scene, selection))) ??
    (yield* viewFilm(scene, options, resources, (share) => progress(share / 2)));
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
