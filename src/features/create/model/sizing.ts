// Turns a word or a photo into dots, at the size that the person chose or else at one that suits the delivery.
import { clamp } from '../../../life/bits.ts';
import type { Size } from '../../../life/geometry/geometry.ts';
import { dotsFrom, type Dots } from './dots.ts';
import type { Delivery, Photo } from './draft.ts';
import { CAPITAL_HEIGHTS, letter, type SystemFont } from './lettering.ts';

export const PHOTO_SIDE_DOTS = { min: 8, max: 400 };
const GREETING_CAPITAL_DOTS = 7;
const LARGEST_AUTOMATIC_CAPITAL_DOTS = 16;
/** A photo with fewer dots across than this cannot be recognised. */
const SMALLEST_AUTOMATIC_PHOTO_DOTS = 50;
/** With more dots across, the blocks of a greeting would be too small to tell apart on a phone. */
const GREETING_PHOTO_DOTS = 80;
/** The search for noise that gives a larger photo seldom ends. */
const NOISE_PHOTO_DOTS = 32;
/** A greeting of up to this many capitals' heights in width stays on one line. That is about six letters. */
const WIDEST_SINGLE_LINE_CAPITALS = 5.2;
/** A longer greeting is wrapped to about this width over its height, which suits both a phone and a laptop. */
const GREETING_SHAPE = 2.2;
const LINE_PITCH_CAPITALS = 1.55;

interface WordOptions {
  readonly capitalDots: number | null;
  readonly delivery: Delivery;
  /** The cells that a stamp should fit in. */
  readonly available: Size;
  readonly drawWithSystemFont: SystemFont;
}

export function wordDots(text: string, options: WordOptions): { dots: Dots | null; capitalDots: number } {
  const { capitalDots: chosen, delivery, available, drawWithSystemFont } = options;
  const set = (capitalDots: number, widestDots: number) => ({
    dots: dotsFrom(letter(text, { capitalDots, widestDots, drawWithSystemFont })),
    capitalDots,
  });

  if (delivery !== 'stamp') {
    const capitalDots = chosen ?? GREETING_CAPITAL_DOTS;
    const { width = 0, height = 0 } = set(capitalDots, Infinity).dots?.size ?? {};
    const shapelyWidth = Math.sqrt(width * height * LINE_PITCH_CAPITALS * GREETING_SHAPE);
    return set(capitalDots, Math.max(shapelyWidth, WIDEST_SINGLE_LINE_CAPITALS * capitalDots));
  }
  if (chosen) return set(chosen, available.width);
  for (const height of CAPITAL_HEIGHTS.filter((dots) => dots <= LARGEST_AUTOMATIC_CAPITAL_DOTS).toReversed()) {
    const word = set(height, available.width);
    const size = word.dots?.size ?? available;
    if (size.width <= available.width && size.height <= available.height) return word;
  }
  return set(GREETING_CAPITAL_DOTS, available.width);
}

/** The dots along a photo's longer side, until the person chooses. */
export function automaticPhotoSide({ width, height }: Photo, delivery: Delivery, available: Size): number {
  if (delivery === 'noise') return NOISE_PHOTO_DOTS;
  if (delivery !== 'stamp') return GREETING_PHOTO_DOTS;
  const fitting = Math.min(available.width / width, available.height / height) * Math.max(width, height);
  return clamp(Math.floor(fitting), SMALLEST_AUTOMATIC_PHOTO_DOTS, PHOTO_SIDE_DOTS.max);
}
