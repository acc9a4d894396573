// Drawing that the first screen does not need. It is fetched together, when any of it is first used.
export { drawSpecks } from './cells/specks.ts';
export { stateLook } from './cells/state-look.ts';
export { drawEdges } from './overlays/edges.ts';
export { drawForecast } from './overlays/forecast.ts';
export { drawMirror, drawSpotlight } from './overlays/guides.ts';
export { drawGhost, drawSelection } from './overlays/held.ts';
export { drawNames, drawOutlines } from './overlays/labels.ts';
export { drawFates, drawNeighbours } from './overlays/lens.ts';
