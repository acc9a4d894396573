import { SquarePlus } from 'lucide-react';
import { hasPickedObjects } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** Picks whole objects with the Select tool, and moves them, turns them and makes them earlier or later. */
export const picking = {
  id: 'picking',
  commands: {
    addObjects: {
      label: 'Add more objects',
      icon: SquarePlus,
      keywords: 'pick several multiple',
      help: { group: 'Stamp and select', keys: 'Shift+click', effect: 'Add an object to those picked, or take it out' },
      when: hasPickedObjects,
      whyUnavailable: 'Pick an object with Select first',
      isOn: ({ addsObjects }) => addsObjects,
      buttons: { selectionBarObjects: {} },
    },
  },
  isNeeded: ({ tool }) => tool === 'select',
  load: () => import('./start.ts'),
} satisfies StudioFeature;
