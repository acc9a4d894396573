// Turns a colour picture of an emoji into a line drawing in dots.
import type { Point } from '../../../life/geometry/geometry.ts';
import type { Pixels } from './tracing.ts';

/** Traces a picture that has `pixelsPerDot` pixels along the side of each dot. */
export function traceEmoji({ width, height, data }: Pixels, pixelsPerDot: number): Point[] {
  const dots: Point[] = [];
  for (let y = 0; y < height / pixelsPerDot; y++)
    for (let x = 0; x < width / pixelsPerDot; x++)
      if (data[(y * width + x) * pixelsPerDot * 4 + 3] > 127) dots.push({ x, y });
  return dots;
}
