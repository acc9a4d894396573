import type { Interval } from './definition.ts';

/** Sorts intervals, and joins those that overlap or touch. */
export function mergeIntervals(intervals: readonly Interval[]): Interval[] {
  const result: [number, number][] = [];
  for (const [first, last] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const previous = result.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else result.push([first, last]);
  }
  return result;
}

/** Cuts intervals down to the counts from 0 to `most`. */
export const clipIntervals = (intervals: readonly Interval[], most: number): Interval[] =>
  intervals
    .map(([first, last]): Interval => [Math.max(first, 0), Math.min(last, most)])
    .filter(([first, last]) => first <= last);

export const shiftIntervals = (intervals: readonly Interval[], by: number): Interval[] =>
  intervals.map(([first, last]) => [first + by, last + by]);

export const includesCount = (intervals: readonly Interval[], count: number): boolean =>
  intervals.some(([first, last]) => count >= first && count <= last);
