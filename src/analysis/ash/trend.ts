/** Populations are sampled this many generations apart. The commonest periods all divide it, and so look constant. */
export const SAMPLE_GENERATIONS = 24;

/** The fewest differences that must agree before a trend is believed. */
const MIN_AGREEING = 8;

/** Every `lag` samples the population has risen by `growth`, ever since the sample numbered `since`. */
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

/** The trend with the shortest lag at which the latest populations repeat or grow evenly, if there is one. */
export function trendOf(populations: readonly number[]): Trend | null {
  for (let lag = 1; 2 * lag + MIN_AGREEING <= populations.length; lag++) {
    const trend = trendAt(populations, lag);
    if (trend.growth >= 0 && populations.length - trend.since >= 2 * lag + MIN_AGREEING) return trend;
  }
  return null;
}
