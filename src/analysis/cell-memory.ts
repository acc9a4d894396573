import { clamp } from '../life/bits.ts';
import { sameView } from '../life/geometry/camera.ts';
import type { View } from '../life/geometry/raster.ts';

export const COLOUR_MODES = ['flat', 'age', 'trails'] as const;
export type ColourMode = (typeof COLOUR_MODES)[number];

/** The age from which cells look the same. A trail is gone well before it. */
export const MAX_SHOWN_AGE = 64;
export const FRESH_TRAIL_VALUE = 120;
const TRAIL_KEPT = 0.9;

interface FrameKey {
  readonly view: View;
  readonly generation: bigint;
  /** Sights of different epochs have nothing to do with each other. */
  readonly epoch: number;
}

export interface CellAges extends FrameKey {
  readonly mode: ColourMode;
  readonly values: Uint8Array;
}

/** Every bit for a sample that is not empty. In a soup a branch on that would often be mispredicted. */
const whereLit = (sample: number) => (0 - sample) >> 31;

/** The values of one view, where they lie in another. */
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

/** How long each cell in view has lived, or how lately it died. It knows only the generations that were shown. */
export class CellMemory {
  constructor(public last: CellAges | null = null) {}

  /** The values to colour by. */
  update({ view, samples, generation, epoch }: FrameKey & { samples: Uint8Array }, mode: ColourMode): Uint8Array {
    const { last } = this;
    if (mode === 'flat') return ((this.last = null), samples);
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
      for (let i = 0; i < values.length; i++) values[i] = older[values[i]] & whereLit(samples[i]);
    } else {
      // A cell that vanishes with no time passing was erased, and leaves no trail.
      const faded = Uint8Array.from({ length: 256 }, (_, value) =>
        passed === 0 ? value % 255 : Math.min(value, FRESH_TRAIL_VALUE) * TRAIL_KEPT ** Math.min(passed, 4),
      );
      for (let i = 0; i < values.length; i++) values[i] = faded[values[i]] | whereLit(samples[i]);
    }
    return values;
  }
}
