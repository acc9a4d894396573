import type { Settings } from '../../editor/settings.ts';
import type { Picture } from '../../editor/view/frames.ts';
import { clamp } from '../../life/bits.ts';
import { sameView } from '../../life/geometry/camera.ts';
import { mix, type Theme } from '../theme.ts';
import { paletteOf, shadesOf } from './cell-layer.ts';

type Mode = Settings['colourMode'];

const WHITE = [255, 255, 255, 255];
const OLD_AGE = [104, 96, 235, 255];
const OLDEST = 64;
const FRESH_TRAIL = 120;
const TRAIL_KEPT = 0.9;

export function paletteFor(mode: Mode, { cell, highlight }: Theme): Uint32Array {
  if (mode === 'flat') return shadesOf(cell);
  if (mode === 'trails')
    return paletteOf((value) =>
      value === 255 ? cell : [...mix(highlight, cell, value / FRESH_TRAIL / 2).slice(0, 3), value],
    );
  return paletteOf((age) =>
    age <= 3 ? mix(WHITE, cell, age / 3) : mix(cell, OLD_AGE, Math.min(1, Math.log(age / 3) / Math.log(OLDEST / 3))),
  );
}

/** How long each cell in view has lived, or how lately it died. It knows only the generations that were shown. */
export class CellMemory {
  private values = new Uint8Array(0);
  private last: (Pick<Picture, 'view' | 'generation' | 'epoch'> & { mode: Mode }) | null = null;

  /** The values to colour by. */
  update(picture: Picture, mode: Mode): Uint8Array {
    const { view, samples, generation, epoch } = picture;
    const { last } = this;
    this.last = { view, generation, epoch, mode };
    if (mode === 'flat') return samples;
    // Going back makes cells younger, but cannot bring back a trail that has faded.
    const continues =
      last?.mode === mode &&
      last.epoch === epoch &&
      last.view.shrink === view.shrink &&
      (mode === 'age' || last.generation <= generation);
    if (!continues) this.values = new Uint8Array(samples.length);
    else if (!sameView(last.view, view)) this.carryOver(last.view, view);

    const passed = continues ? Math.min(255, Number(generation - last.generation)) : 0;
    const { values } = this;
    if (mode === 'age') {
      for (let i = 0; i < values.length; i++)
        values[i] = samples[i] === 0 ? 0 : values[i] === 0 ? 1 : clamp(values[i] + passed, 1, 255);
    } else {
      // A cell that vanishes with no time passing was erased, and leaves no trail.
      const faded = Uint8Array.from({ length: 256 }, (_, value) =>
        passed === 0 ? value % 255 : Math.min(value, FRESH_TRAIL) * TRAIL_KEPT ** Math.min(passed, 4),
      );
      for (let i = 0; i < values.length; i++) values[i] = samples[i] === 0 ? faded[values[i]] : 255;
    }
    return values;
  }

  private carryOver(from: Picture['view'], to: Picture['view']): void {
    const moved = new Uint8Array(to.columns * to.rows);
    const dx = (to.x - from.x) / 2 ** to.shrink;
    const dy = (to.y - from.y) / 2 ** to.shrink;
    const [first, end] = [Math.max(0, -dx), Math.min(to.columns, from.columns - dx)];
    for (let row = Math.max(0, -dy); row < Math.min(to.rows, from.rows - dy) && first < end; row++) {
      const start = (row + dy) * from.columns + dx;
      moved.set(this.values.subarray(start + first, start + end), row * to.columns + first);
    }
    this.values = moved;
  }
}
