// Converts colours between sRGB and Oklch, the polar form of Björn Ottosson's Oklab, in which equal steps of lightness
// or hue look equal.
import type { Colour } from '../theme.ts';

export interface Tint {
  /** From 0 to 1. */
  readonly lightness: number;
  /** From 0, which is grey, to about 0.3. */
  readonly chroma: number;
  /** In degrees: red is near 30, green 145 and blue 265. */
  readonly hue: number;
}

const DEGREE = Math.PI / 180;

const toLinear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
const fromLinear = (value: number) => (value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055);

export function tintOf(colour: Colour): Tint {
  const [red, green, blue] = colour.map((value) => toLinear(value / 255));
  const long = Math.cbrt(0.412221 * red + 0.536333 * green + 0.051446 * blue);
  const medium = Math.cbrt(0.211903 * red + 0.6807 * green + 0.107397 * blue);
  const short = Math.cbrt(0.088302 * red + 0.281719 * green + 0.629979 * blue);
  const a = 1.977998 * long - 2.428592 * medium + 0.450594 * short;
  const b = 0.025904 * long + 0.782772 * medium - 0.808676 * short;
  return {
    lightness: 0.210454 * long + 0.793618 * medium - 0.004072 * short,
    chroma: Math.hypot(a, b),
    hue: (Math.atan2(b, a) / DEGREE + 360) % 360,
  };
}

/** Converts a tint to sRGB. One that a screen cannot show is made greyer until it can. */
export function colourOf({ lightness, chroma, hue }: Tint): Colour {
  const a = chroma * Math.cos(hue * DEGREE);
  const b = chroma * Math.sin(hue * DEGREE);
  const long = (lightness + 0.396338 * a + 0.215804 * b) ** 3;
  const medium = (lightness - 0.105561 * a - 0.063854 * b) ** 3;
  const short = (lightness - 0.089484 * a - 1.291486 * b) ** 3;
  const linear = [
    4.076742 * long - 3.307712 * medium + 0.23097 * short,
    -1.268438 * long + 2.609757 * medium - 0.341319 * short,
    -0.004196 * long - 0.703419 * medium + 1.707615 * short,
  ];
  if (chroma > 0 && linear.some((value) => value < -0.002 || value > 1.002))
    return colourOf({ lightness, chroma: Math.max(0, chroma - 0.005), hue });
  return [...linear.map((value) => Math.round(255 * fromLinear(Math.min(1, Math.max(0, value))))), 255];
}
