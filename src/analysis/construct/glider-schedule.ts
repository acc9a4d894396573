// Decides when each dot of a drawing is written. Two gliders rise towards a dot, one from the lower left and one from
// the lower right, and their collision leaves a block. All gliders rise at one speed, so a pair keeps its height
// relative to every other pair for the whole run. Pairs whose paths cross only need different heights.
import type { Point } from '../../life/geometry/geometry.ts';

/** The distance between neighbouring dots, in cells. No two gliders can put a block beside another at a pitch of 4. */
export const GLIDER_PITCH = 5;
/** A glider moves one cell diagonally in this many generations. */
export const GENERATIONS_A_CELL = 4;
/** The generations from a pair being at distance 0 until only its block is left. */
export const COLLISION_GENERATIONS = 28;
/** The first pair starts this many cells away, so that gliders are seen in flight before any collide. */
const FIRST_DISTANCE = 30;
/** The most that `spacingFor` returns. */
const WIDEST_SPACING = 8;

/** A dot, and how many cells further back than the start of the collision its two gliders are at generation 0. */
export interface ScheduledDot extends Point {
  readonly distance: number;
}

/**
 * How many cells lower than an earlier pair a later pair must fly, if its dot is (dx, dy) dots from the earlier one.
 * The figures come from running both pairs at every spacing, which tests/unit/construct.test.ts repeats. They differ
 * to left and right since the left glider of a pair flies three cells lower than the right one.
 */
export function spacingFor(dx: number, dy: number): number {
  const rows = Math.abs(dy);
  // The later dot lies well between the earlier pair's two paths, so no paths cross.
  if (Math.abs(dx) < dy - 1) return -Infinity;
  if (dx <= 0) return WIDEST_SPACING;
  if (dy === 0) return dx === 1 ? 5 : 2;
  if (dy < 0) return dx === rows + 1 ? 5 : 2;
  if (dx === rows - 1) return 5;
  return dx === rows ? 4 : 2;
}

/** Sorts dots by row, and splits them wherever the next row is more than `mostRowsApart` further down. */
function splitIntoBands(dots: readonly Point[], mostRowsApart: number): Point[][] {
  const bands: Point[][] = [];
  let previousRow = -Infinity;
  for (const dot of dots.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    if (dot.y - previousRow > mostRowsApart) bands.push([]);
    bands[bands.length - 1].push(dot);
    previousRow = dot.y;
  }
  return bands;
}

/**
 * Orders dots as text is read: line by line, and each line from left to right. A block would be in the way of the
 * gliders for the dots diagonally above it, so the writing edge must lean: each row is `slant` dots behind the one
 * above. One empty row, as under the dot of an "i", does not end a line.
 */
const inReadingOrder = (dots: readonly Point[], slant: number): Point[][] =>
  splitIntoBands(dots, 2).map((line) => line.toSorted((a, b) => a.x + slant * a.y - (b.x + slant * b.y) || b.y - a.y));

/** Gives each dot in turn the least distance that keeps its gliders clear of all earlier ones. */
function scheduleBands(bands: readonly Point[][]): ScheduledDot[] {
  const scheduled: ScheduledDot[] = [];
  // For each scheduled dot, the lowest height of any pair so far. It shows when older pairs need no looking at.
  const lowestHeights: number[] = [];
  const heightOf = ({ y, distance }: ScheduledDot) => y * GLIDER_PITCH + distance;
  let longestDistance = FIRST_DISTANCE;
  for (const band of bands) {
    // No dot of a band is written before the band above is complete.
    const leastDistance = longestDistance;
    for (const { x, y } of band) {
      let height = y * GLIDER_PITCH + leastDistance;
      for (let i = scheduled.length - 1; i >= 0 && lowestHeights[i] + WIDEST_SPACING > height; i--) {
        const earlier = scheduled[i];
        height = Math.max(height, heightOf(earlier) + spacingFor(x - earlier.x, y - earlier.y));
      }
      const distance = height - y * GLIDER_PITCH;
      scheduled.push({ x, y, distance });
      lowestHeights.push(Math.max(height, lowestHeights.at(-1) ?? height));
      longestDistance = Math.max(longestDistance, distance);
    }
  }
  return scheduled;
}

/** The generation from which a dot's block stands alone. */
export const writtenAt = ({ distance }: ScheduledDot): number => distance * GENERATIONS_A_CELL + COLLISION_GENERATIONS;

export const generationsToWrite = (dots: readonly ScheduledDot[]): number =>
  dots.reduce((latest, dot) => Math.max(latest, writtenAt(dot)), 0);

/** A drawing of more dots than this is a picture, for which a short run matters more than an upright writing edge. */
const MOST_DOTS_OF_TEXT = 1500;

/** Schedules a drawing so that it takes at most 20 generations a dot plus 400, in reading order if that allows. */
export function scheduleDots(dots: readonly Point[]): ScheduledDot[] {
  // The more the writing edge leans, the closer the pairs can fly.
  const slants = dots.length > MOST_DOTS_OF_TEXT ? [3] : [2, 3];
  for (const slant of slants) {
    const scheduled = scheduleBands(inReadingOrder(dots, slant));
    if (generationsToWrite(scheduled) <= 20 * dots.length + 400) return scheduled;
  }
  // Row by row, each dot is at most five cells, or 20 generations, behind the one before.
  return scheduleBands(splitIntoBands(dots, 0));
}
