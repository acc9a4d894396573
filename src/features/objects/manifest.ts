import { ScanSearch } from 'lucide-react';
import type { StudioFeature } from '../../ui/feature.ts';

/** Identifies the objects on the board, and measures one. */
export const objects = {
  id: 'objects',
  commands: {
    identify: {
      label: 'Identify',
      icon: ScanSearch,
      keys: ['i'],
      keywords: 'census measures period apgcode forum post',
      help: { group: 'View', effect: 'Identify the objects' },
      buttons: { railTools: { order: 3 } },
      panel: 'objects',
    },
  },
  panels: { objects: { title: 'Objects' } },
  dialogs: { measures: {} },
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
