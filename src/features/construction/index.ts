export { createForecastStore, startForecasting } from './model/forecasting.ts';
export type { ForecastStore, ForecastRequest, ShownForecast } from './model/forecasting.ts';
export { ghostFrom } from './model/ghosts.ts';
export { forecastInWords, listOf } from './model/descriptions.ts';
