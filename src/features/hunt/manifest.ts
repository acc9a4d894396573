import { FlaskConical } from 'lucide-react';
import { togglesPanel } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** Searches random soups for rare objects, and keeps a collection of the finds. */
export const hunt = {
  id: 'hunt',
  commands: {
    hunt: {
      label: 'Soup hunt',
      icon: FlaskConical,
      keywords: 'search seed collection reset apgsearch catagolue',
      buttons: { railTools: { order: 4 } },
      ...togglesPanel('hunt'),
    },
  },
  panels: { hunt: { title: 'Soup hunt', mayHideBoard: true } },
  stores: [{ name: 'finds', hasOwnBackup: true }],
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
