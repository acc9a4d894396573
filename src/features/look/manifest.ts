import { Palette } from 'lucide-react';
import { togglesPanel } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** The panel for the theme, the colour mode and the glow. */
export const look = {
  id: 'look',
  commands: {
    look: {
      label: 'Look',
      icon: Palette,
      keywords: 'theme dark light colour color glow age trails settings options preferences mode',
      buttons: { railTools: { order: 2 } },
      ...togglesPanel('look'),
    },
  },
  panels: { look: { title: 'Look' } },
  load: () => import('./start.ts'),
} satisfies StudioFeature;
