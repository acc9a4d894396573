// What the studio's tools draw. It is fetched together, when any of it is first used.
export { drawForecast } from './overlays/forecast.ts';
export { drawMirror, drawSpotlight } from './overlays/guides.ts';
export { drawGhost, drawSelection } from './overlays/held.ts';
export { drawNames, drawOutlines } from './overlays/labels.ts';
export { drawFates, drawNeighbours } from './overlays/lens.ts';
