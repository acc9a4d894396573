import { Presentation } from 'lucide-react';
import type { StudioFeature } from '../../ui/feature.ts';

/** Shows the board on the full screen, with large counters and a few controls. */
export const present = {
  id: 'present',
  commands: {
    present: {
      label: 'Present',
      icon: Presentation,
      keys: ['p'],
      keywords: 'fullscreen slideshow',
      help: { group: 'View', effect: 'Present on the full screen' },
      buttons: { railTools: { order: 5 } },
    },
  },
  load: () => import('./start.ts'),
} satisfies StudioFeature;
