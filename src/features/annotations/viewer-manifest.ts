import type { PlayerFeature } from '../../ui/feature.ts';

/** Draws a board's marks, and follows what its annotations and a host's props say of the camera and the run. */
export const annotationViewer = {
  id: 'annotations',
  provides: ['directArrival'],
  isNeeded: ({ info, given }) => Boolean(info.annotations ?? given.view ?? given.loop ?? given.marks),
  load: () => import('./start-viewer.tsx'),
} satisfies PlayerFeature;
