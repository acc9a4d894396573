import type { Rule } from '../../life/rules/rule.ts';

const DIRECTIONS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** The nearest point of the compass to a ship's heading on the screen, where north is up. */
export function directionOf({ dx, dy }: { dx: number; dy: number }, { hexagonal }: Rule): Direction {
  const angle = hexagonal ? Math.atan2(dy * Math.sqrt(0.75), dx - dy / 2) : Math.atan2(dy, dx);
  return DIRECTIONS[(Math.round((4 * angle) / Math.PI) + DIRECTIONS.length) % DIRECTIONS.length];
}
