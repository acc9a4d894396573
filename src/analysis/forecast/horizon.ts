/** How many generations a forecast looks ahead, if it has the time. */
export const FORECAST_GENERATIONS = 2000;

/** The longest period that a forecast recognises. */
export const LONGEST_PERIOD = 256;
