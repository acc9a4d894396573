import type { PlayerFeature } from '../../ui/feature.ts';

/** Draws a board's marks, and follows what its annotations and a host's props say of the camera and the run. */
export const annotationViewer = {
  id: 'annotations',
  provides: ['directArrival'],
  isNeeded: ({ info, hostOverrides }) =>
    Boolean(info.annotations ?? hostOverrides.view ?? hostOverrides.loop ?? hostOverrides.marks),
  load: () => import('./start-viewer.tsx'),
} satisfies PlayerFeature;
