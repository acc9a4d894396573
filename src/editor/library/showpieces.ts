import type { Rect } from '../../life/geometry/geometry.ts';

/** How a showpiece is best watched. */
export interface Show {
  /** The cells worth watching, where the corner of the pattern's bounding box is (0, 0). */
  readonly area: Rect;
  /** It runs on a torus that is exactly `area`, rather than on the plane. */
  readonly wraps?: true;
  /** Generations a second. */
  readonly speed: number;
  /** How long a preview runs before it starts again. */
  readonly generations: number;
}

interface Showpiece {
  readonly name: string;
  readonly about: string;
  readonly strips: string;
  readonly show: Show;
}

export const SHOWPIECES: readonly Showpiece[] = [
  {
    name: 'Glider parade',
    about: 'Three gliders march in step, off one edge and back in at the other.',
    strips: '456y3456y3456',
    show: { area: { x: -3, y: -8, width: 30, height: 20 }, wraps: true, speed: 12, generations: 240 },
  },
];
