import { FRESH_TRAIL_VALUE, MAX_SHOWN_AGE, type ColourMode } from '../../analysis/cell-memory.ts';
import { mix, type Colour, type Theme } from '../theme.ts';

const OLD_AGE = [104, 96, 235, 255];

/** Builds a palette: for each of the 256 values of a sample, a pixel of an `ImageData`. The value 0 is transparent. */
export function paletteOf(colourAt: (value: number) => Colour): Uint32Array {
  const bytes = new Uint8ClampedArray(1024);
  for (let value = 1; value < 256; value++) bytes.set(colourAt(value), value * 4);
  return new Uint32Array(bytes.buffer);
}

/** A palette of one colour, in which a sample's value is the opacity. */
export const shadesOf = ([red, green, blue]: Colour): Uint32Array => paletteOf((value) => [red, green, blue, value]);

/** The palette for a two-state rule. A sample is an opacity, a trail's strength or an age, depending on the mode. */
export function paletteFor(mode: ColourMode, { cell, newborn, highlight }: Theme): Uint32Array {
  if (mode === 'flat') return shadesOf(cell);
  if (mode === 'trails')
    return paletteOf((value) =>
      value === 255 ? cell : [...mix(highlight, cell, value / FRESH_TRAIL_VALUE / 2).slice(0, 3), value],
    );
  return paletteOf((age) =>
    age <= 3
      ? mix(newborn, cell, age / 3)
      : mix(cell, OLD_AGE, Math.min(1, Math.log(age / 3) / Math.log(MAX_SHOWN_AGE / 3))),
  );
}
