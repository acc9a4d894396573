import { RotateCcw } from 'lucide-react';
import type { PlayerFeature } from '../../ui/feature.ts';

/** Draws a board's marks, and moves the camera and paces the run as the annotations and the host's props ask. */
export const annotationViewer = {
  id: 'annotations',
  commands: {
    replay: {
      label: 'Watch again',
      icon: RotateCcw,
      keywords: 'replay repeat greeting',
      when: ({ info }) => info.annotations?.greeting === true,
      whyUnavailable: 'Open a greeting first',
    },
  },
  provides: ['directArrival'],
  isNeeded: ({ info, hostOverrides }) =>
    Boolean(info.annotations ?? hostOverrides.view ?? hostOverrides.loop ?? hostOverrides.marks),
  load: () => import('./start-viewer.tsx'),
} satisfies PlayerFeature;
