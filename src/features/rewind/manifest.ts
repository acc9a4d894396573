import { ChevronLeft } from 'lucide-react';
import { WITH_SELECTION } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** Runs spaceships and oscillators backwards: the whole board where its timeline has no past, or a selection. */
export const rewind = {
  id: 'rewind',
  commands: {
    rewindSelection: {
      label: 'Rewind the selection',
      icon: ChevronLeft,
      isSuggested: true,
      keys: ['<'],
      keywords: 'back earlier previous phase',
      help: { group: 'Stamp and select' },
      repeats: true,
      ...WITH_SELECTION,
      buttons: { selectionBarTime: { label: 'Earlier', order: -1 } },
    },
  },
  provides: ['rewindEdit'],
  load: () => import('./start.ts'),
} satisfies StudioFeature;
