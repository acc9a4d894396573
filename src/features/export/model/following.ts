import { clamp } from '../../../life/bits.ts';
import type { Point, Rect } from '../../../life/geometry/geometry.ts';
import type { ExportContext } from './source.ts';
import { areaAround, middleOfRect, rectAt, samplesOf, type RunStretch, type Subject } from './subject.ts';

/** A following camera is averaged over this many samples of the cells' bounds to either side, so that it moves gently. */
const SMOOTHING_SAMPLES = 6;

/** Keeps all the cells in view as Follow does: it zooms out from the size of `least` as needed, and never back in. */
export async function followingArea(
  context: ExportContext,
  stretch: RunStretch,
  least: Rect,
): Promise<Subject['areaAt']> {
  const { source, call } = context;
  const generations = samplesOf(stretch);
  const bounds = await call('boundsAlong', { run: source.run.bytes, generations });
  const cellAreas: Rect[] = [];
  for (const rect of bounds) cellAreas.push(rect ? areaAround(source, rect) : (cellAreas.at(-1) ?? least));

  const middles = cellAreas.map((_, i) => {
    const reach = Math.min(SMOOTHING_SAMPLES, i, cellAreas.length - 1 - i);
    const near = cellAreas.slice(i - reach, i + reach + 1).map(middleOfRect);
    const mean = (axis: keyof Point) => near.reduce((sum, middle) => sum + middle[axis], 0) / near.length;
    return { x: mean('x'), y: mean('y') };
  });
  const growths: number[] = [];
  for (const [i, area] of cellAreas.entries()) {
    const offset = (axis: keyof Point) => 2 * Math.abs(middleOfRect(area)[axis] - middles[i][axis]);
    const needed = Math.max((area.width + offset('x')) / least.width, (area.height + offset('y')) / least.height);
    growths.push(Math.max(growths.at(-1) ?? 1, needed));
  }
  // The growths never fall, so a mean of the coming ones is large enough.
  const smoothGrowths = growths.map((_, i) => {
    const coming = growths.slice(i, i + 2 * SMOOTHING_SAMPLES);
    return coming.reduce((sum, growth) => sum + growth) / coming.length;
  });

  return ({ generation, glide }) => {
    const next = Math.max(
      1,
      generations.findIndex((sample, i) => sample > generation || i === generations.length - 1),
    );
    const past = Number(generation - generations[next - 1]) + glide;
    const share = clamp(past / Number(generations[next] - generations[next - 1]), 0, 1);
    const between = (a: number, b: number) => a + (b - a) * share;
    const growth = between(smoothGrowths[next - 1], smoothGrowths[next]);
    const middle = {
      x: between(middles[next - 1].x, middles[next].x),
      y: between(middles[next - 1].y, middles[next].y),
    };
    return rectAt(middle, { width: least.width * growth, height: least.height * growth });
  };
}
