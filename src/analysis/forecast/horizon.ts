/** How many generations a forecast looks ahead, if it has the time. */
export const FORECAST_GENERATIONS = 2000;
