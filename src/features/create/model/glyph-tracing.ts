// Turns pictures of text and of emoji, as a canvas draws them, into dots.
import type { Point } from '../../../life/geometry/geometry.ts';
import type { Pixels } from './tracing.ts';

/** A pixel of text is a dot from this opacity, out of 255. */
const SOLID_ALPHA = 136;
/** A pixel along the middle of a thin stroke is a dot from this opacity. */
const THIN_STROKE_ALPHA = 70;
/** A pixel this much fainter than those on both sides of it is a gap, like the one under the dot of an "i". */
const GAP_ALPHA_DROP = 50;

/** Traces text with one pixel for each dot. A thin stroke that falls between two pixels keeps one of them. */
export function traceText({ width, height, data }: Pixels): Point[] {
  const alphaAt = (x: number, y: number) =>
    x >= 0 && x < width && y >= 0 && y < height ? data[(y * width + x) * 4 + 3] : 0;
  const isMiddleOfStroke = (x: number, y: number, dx: number, dy: number) => {
    const across = (steps: number) => alphaAt(x + steps * dx, y + steps * dy);
    const fades = (side: number) => Math.min(across(side), across(2 * side)) < across(0) / 2;
    return across(0) > across(-1) && across(0) >= across(1) && fades(-1) && fades(1);
  };
  const isNarrowGap = (x: number, y: number, dx: number, dy: number) =>
    alphaAt(x, y) + GAP_ALPHA_DROP <= Math.min(alphaAt(x - dx, y - dy), alphaAt(x + dx, y + dy));
  const dots: Point[] = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const alpha = alphaAt(x, y);
      if (alpha < THIN_STROKE_ALPHA || isNarrowGap(x, y, 1, 0) || isNarrowGap(x, y, 0, 1)) continue;
      if (alpha >= SOLID_ALPHA || isMiddleOfStroke(x, y, 1, 0) || isMiddleOfStroke(x, y, 0, 1)) dots.push({ x, y });
    }
  return dots;
}

/** Red, green and blue, from 0 to 255. */
type Rgb = readonly [number, number, number];

/** Neighbouring dots belong to different features from this distance between their colours. */
const EDGE_CONTRAST = 60;
/** The faintest edges are dropped until they take about this part of the inside of an emoji. */
const MOST_EDGE_SHARE = 0.3;
/** Eyes, mouths and other parts that are darker than this are filled in, unless they make up much of the emoji. */
const FILLED_LIGHTNESS = 75;
const MOST_FILLED_SHARE = 0.5;
const NEIGHBOURS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

const lightnessOf = ([red, green, blue]: Rgb) => 0.299 * red + 0.587 * green + 0.114 * blue;
const distanceBetween = (a: Rgb, b: Rgb) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** Gives the colour of the pixels under a dot, or null if they are mostly transparent. */
function colourOfDot({ width, data }: Pixels, dot: Point, pixelsPerDot: number): Rgb | null {
  const colours: Rgb[] = [];
  for (let y = dot.y * pixelsPerDot; y < (dot.y + 1) * pixelsPerDot; y++)
    for (let x = dot.x * pixelsPerDot; x < (dot.x + 1) * pixelsPerDot; x++) {
      const at = (y * width + x) * 4;
      if (data[at + 3] >= 128) colours.push([data[at], data[at + 1], data[at + 2]]);
    }
  if (colours.length < pixelsPerDot ** 2 / 2) return null;
  // A mean would blur the edges. A colour from the darker side of the median keeps them, and thin dark lines too.
  return colours.toSorted((a, b) => lightnessOf(a) - lightnessOf(b))[Math.floor(colours.length * 0.4)];
}

/**
 * Traces an emoji's outline, its darkest parts, and the darker side of each sharp change of colour.
 * The picture has `pixelsPerDot` pixels along the side of each dot.
 */
export function traceEmoji(pixels: Pixels, pixelsPerDot: number): Point[] {
  const colours = Array.from({ length: pixels.height / pixelsPerDot }, (_row, y) =>
    Array.from({ length: pixels.width / pixelsPerDot }, (_column, x) => colourOfDot(pixels, { x, y }, pixelsPerDot)),
  );
  const outline: Point[] = [];
  const inside: { dot: Point; contrast: number; isDark: boolean }[] = [];
  for (const [y, row] of colours.entries())
    for (const [x, colour] of row.entries()) {
      if (!colour) continue;
      const neighbours = NEIGHBOURS.map(([dx, dy]) => colours[y + dy]?.[x + dx] ?? null).filter(
        (other) => other !== null,
      );
      const lighter = neighbours.filter((other) => lightnessOf(other) > lightnessOf(colour));
      const contrast = Math.max(0, ...lighter.map((other) => distanceBetween(colour, other)));
      if (neighbours.length < NEIGHBOURS.length) outline.push({ x, y });
      else inside.push({ dot: { x, y }, contrast, isDark: lightnessOf(colour) < FILLED_LIGHTNESS });
    }
  const contrasts = inside.map(({ contrast }) => contrast).toSorted((a, b) => b - a);
  const threshold = Math.max(EDGE_CONTRAST, contrasts[Math.floor(inside.length * MOST_EDGE_SHARE)] ?? 0);
  const fillsDarkParts = inside.filter(({ isDark }) => isDark).length <= inside.length * MOST_FILLED_SHARE;
  const features = inside.filter(({ contrast, isDark }) => contrast >= threshold || (isDark && fillsDarkParts));
  return [...outline, ...features.map(({ dot }) => dot)];
}
