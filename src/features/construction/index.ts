export { createForecastStore, startForecasting } from './model/forecasting.ts';
export type { ForecastStore, ForecastRequest, ShownForecast } from './model/forecasting.ts';
export { ghostFrom } from './model/ghosts.ts';
export { forecastInWords } from './model/descriptions.ts';
export { listOf } from './model/nouns.ts';
