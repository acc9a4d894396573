// Drawing for boards, rules and zooms that the first screen does not have. A figure may need it, and none of the extras.
export { drawSpecks } from './cells/specks.ts';
export { stateLook } from './cells/state-look.ts';
export { drawEdges } from './overlays/edges.ts';
