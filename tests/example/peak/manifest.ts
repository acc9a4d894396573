import { Mountain } from 'lucide-react';
import { togglesPanel } from '../../../src/editor/host/command.ts';
import type { StudioFeature } from '../../../src/ui/feature.ts';
import { PEAKS } from './model/store.ts';

/** The worked example of docs/architecture.md: how large the population gets in the next generations. */
export const peak = {
  id: 'peak',
  commands: {
    peak: {
      label: 'Peak population',
      icon: Mountain,
      keys: ['u'],
      keywords: 'summit largest',
      help: { group: 'View' },
      buttons: { railTools: { order: 7 } },
      ...togglesPanel('peak'),
    },
    measurePeak: { label: 'Measure the peak' },
  },
  panels: { peak: { title: 'Peak' } },
  stores: [PEAKS],
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
