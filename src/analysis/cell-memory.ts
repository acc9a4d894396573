import { clamp } from '../life/bits.ts';
import { sameView } from '../life/geometry/camera.ts';
import type { View } from '../life/geometry/raster.ts';

export const COLOUR_MODES = ['flat', 'age', 'trails'] as const;
export type ColourMode = (typeof COLOUR_MODES)[number];

/** Ages and trails are shown only under a rule of two states. */
export const colourModeFor = ({ states }: { states: number }, wanted: ColourMode): ColourMode =>
  states > 2 ? 'flat' : wanted;

/** Cells of this age or older all look the same. A trail has faded well before it. */
export const MAX_SHOWN_AGE = 64;
export const FRESH_TRAIL_VALUE = 120;
/** The share of a trail's brightness that is left after one generation. */
const TRAIL_KEPT = 0.9;

interface FrameKey {
  readonly view: View;
  readonly generation: bigint;
  /** Frames of different epochs are of unrelated boards, so nothing carries over between them. */
  readonly epoch: number;
}

interface CellAges extends FrameKey {
  readonly mode: ColourMode;
  readonly values: Uint8Array;
}

/** All bits set for a sample that is not empty, and otherwise 0. In a soup a branch would often be mispredicted. */
const maskIfLit = (sample: number) => (0 - sample) >> 31;

/** Moves remembered values from their own view to their positions in another. */
function carriedOver({ view: from, values }: CellAges, to: View): Uint8Array {
  if (sameView(from, to)) return values;
  const moved = new Uint8Array(to.columns * to.rows);
  const dx = Math.round((to.x - from.x) / 2 ** to.shrink);
  const dy = Math.round((to.y - from.y) / 2 ** to.shrink);
  const first = Math.max(0, -dx);
  const end = Math.min(to.columns, from.columns - dx);
  for (let row = Math.max(0, -dy); row < Math.min(to.rows, from.rows - dy) && first < end; row++) {
    const start = (row + dy) * from.columns + dx;
    moved.set(values.subarray(start + first, start + end), row * to.columns + first);
  }
  return moved;
}

/**
 * Tracks how long each cell in view has lived, or how lately it died. It knows only the generations that were shown.
 */
export class CellMemory {
  private last: CellAges | null = null;

  /** Takes a new frame, and returns a value for each sample to colour it by. */
  update({ view, samples, generation, epoch }: FrameKey & { samples: Uint8Array }, mode: ColourMode): Uint8Array {
    const { last } = this;
    if (mode === 'flat') {
      this.last = null;
      return samples;
    }
    // Going back makes cells younger, but cannot bring back a trail that has faded.
    const continues =
      last?.mode === mode &&
      last.epoch === epoch &&
      last.view.shrink === view.shrink &&
      (mode === 'age' || last.generation <= generation);
    const values = continues ? carriedOver(last, view) : new Uint8Array(samples.length);
    const passed = continues ? Math.min(255, Number(generation - last.generation)) : 0;
    this.last = { view, generation, epoch, mode, values };
    if (mode === 'age') {
      const older = Uint8Array.from({ length: 256 }, (_, age) => (age === 0 ? 1 : clamp(age + passed, 1, 255)));
      for (let i = 0; i < values.length; i++) values[i] = older[values[i]] & maskIfLit(samples[i]);
    } else {
      // A cell that vanishes with no time passing was erased, and leaves no trail.
      const faded = Uint8Array.from({ length: 256 }, (_, value) =>
        passed === 0 ? value % 255 : Math.min(value, FRESH_TRAIL_VALUE) * TRAIL_KEPT ** Math.min(passed, 4),
      );
      for (let i = 0; i < values.length; i++) values[i] = faded[values[i]] | maskIfLit(samples[i]);
    }
    return values;
  }
}
