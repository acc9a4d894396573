export { drawForecast } from './draw-forecast.ts';
