// Turns a picture with one pixel for each cell into dots.
import { clamp } from '../../../life/bits.ts';
import type { Point, Size } from '../../../life/geometry/geometry.ts';

/** Red, green, blue and alpha for each pixel, as a canvas gives them. */
export interface Pixels extends Size {
  readonly data: ArrayLike<number>;
}

/** How much each pixel stands out from the background, from 0 to 1. */
export interface Foreground extends Size {
  readonly amounts: readonly number[];
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

/**
 * Separates the foreground from the background. The background is what is transparent, or else whichever of light and
 * dark lies round the edge.
 */
export function foregroundOf({ width, height, data }: Pixels): Foreground {
  const mapPixels = (read: (at: number) => number) =>
    Array.from({ length: width * height }, (_, i) => read(i * 4) / 255);
  const lightnesses = mapPixels((at) => 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2]);
  const alphas = mapPixels((at) => data[at + 3]);
  const isEdge = (_: number, i: number) => i < width || i >= width * (height - 1) || (i + 1) % width < 2;
  const isCutOut = alphas.filter(isEdge).some((alpha) => alpha < 0.5);
  const isDarkOnLight = isCutOut
    ? mean(lightnesses.filter((_, i) => alphas[i] > 0.5)) < 0.5
    : mean(lightnesses.filter(isEdge)) > mean(lightnesses);
  const amounts = lightnesses.map((lightness, i) => (isDarkOnLight ? 1 - lightness : lightness) * alphas[i]);
  // The amounts are stretched to the whole range, so that a dim or faded picture works too.
  const least = amounts.reduce((a, b) => Math.min(a, b));
  const most = amounts.reduce((a, b) => Math.max(a, b));
  return { width, height, amounts: amounts.map((amount) => (amount - least) / (most - least || 1)) };
}

/**
 * The neighbours that each get an eighth of a pixel's error, as in Atkinson's dithering. Dropping the rest keeps flat
 * areas clean.
 */
const DITHER_OFFSETS = [
  [1, 0],
  [2, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [0, 2],
];

export interface TracingOptions {
  /** The amount of foreground, above 0 and below 1, from which a cell is alive. */
  readonly threshold: number;
  readonly invert?: boolean;
  /** Shows amounts near the threshold as a scatter of cells. */
  readonly shading?: boolean;
}

/** Pushes each pixel away from the mean of those near it. With so few cells, a thing is recognised by its outlines. */
function sharpened({ width, height, amounts }: Foreground): number[] {
  return amounts.map((amount, i) => {
    let sum = 0;
    for (let dy = -2; dy <= 2; dy++)
      for (let dx = -2; dx <= 2; dx++)
        sum +=
          amounts[clamp(Math.floor(i / width) + dy, 0, height - 1) * width + clamp((i % width) + dx, 0, width - 1)];
    return clamp(amount + 2 * (amount - sum / 25), 0, 1);
  });
}

/** Gives a point for each foreground pixel. */
export function trace(foreground: Foreground, { threshold, invert = false, shading }: TracingOptions): Point[] {
  const { width } = foreground;
  // This gamma curve maps the threshold to a half, and leaves 0 and 1 as they are.
  const levels = (shading ? sharpened(foreground) : foreground.amounts).map(
    (amount) => amount ** (Math.log(0.5) / Math.log(threshold)),
  );
  const cells: Point[] = [];
  levels.forEach((level, i) => {
    const x = i % width;
    const y = Math.floor(i / width);
    const isForeground = level > 0.5;
    if (isForeground !== invert) cells.push({ x, y });
    for (const [dx, dy] of shading ? DITHER_OFFSETS : []) {
      const to = i + dy * width + dx;
      if (x + dx >= 0 && x + dx < width && to < levels.length) levels[to] += (level - Number(isForeground)) / 8;
    }
  });
  return cells;
}
