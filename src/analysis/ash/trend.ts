/** Populations are taken this many generations apart. The commonest periods all divide it, and so look still. */
export const SAMPLE_GENERATIONS = 24;

/** The fewest differences that must agree before a trend is believed. */
const FEWEST_AGREEING = 8;

/** Every `lag` samples the population is `growth` greater, and has been since the sample numbered `since`. */
export interface Trend {
  readonly lag: number;
  readonly growth: number;
  readonly since: number;
}

export function trendAt(populations: readonly number[], lag: number): Trend {
  const last = populations.length - 1;
  const growth = populations[last] - populations[last - lag];
  let since = last - lag;
  while (since > 0 && populations[since - 1 + lag] - populations[since - 1] === growth) since--;
  return { lag, growth, since };
}

/** The shortest lag at which some populations have ended up repeating, or growing evenly. */
export function trendOf(populations: readonly number[]): Trend | null {
  for (let lag = 1; 2 * lag + FEWEST_AGREEING <= populations.length; lag++) {
    const trend = trendAt(populations, lag);
    if (trend.growth >= 0 && populations.length - trend.since >= 2 * lag + FEWEST_AGREEING) return trend;
  }
  return null;
}
