import { Type } from 'lucide-react';
import { togglesPanel } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** Makes a stamp of a word or a photo. */
export const create = {
  id: 'create',
  commands: {
    make: {
      label: 'Word or photo',
      icon: Type,
      keys: ['m'],
      keywords: 'text name picture image',
      help: { group: 'Stamp and select', effect: 'Make a stamp of a word or a photo' },
      buttons: { railTools: { order: 1 } },
      ...togglesPanel('make'),
    },
  },
  panels: { make: { title: 'Word or photo', mayHideBoard: true } },
  provides: ['openStampMaker'],
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
