// Out of noise: a board of what looks like static, which a few generations later is a drawing.
import { formatCount } from '../../../editor/text/numbers.ts';
import { grow, type Size } from '../../../life/geometry/geometry.ts';

export const NOISE_NAME = 'Out of noise';
/** The noise reaches this far beyond the drawing. */
export const NOISE_MARGIN = 4;
export const MOST_NOISE_GENERATIONS = 3;
/** Larger drawings can be asked about, but are seldom answered while a person waits. */
const MOST_NOISE_CELLS = 4000;

/** Why a drawing of this size cannot come out of noise, or null if it may. */
export function whyNoNoise(size: Size): string | null {
  const { width, height } = grow({ x: 0, y: 0, ...size }, NOISE_MARGIN);
  if (width * height <= MOST_NOISE_CELLS) return null;
  return `This needs ${formatCount(width * height)} cells of noise, and the limit is ${formatCount(MOST_NOISE_CELLS)}.`;
}
