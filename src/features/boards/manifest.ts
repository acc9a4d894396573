import { opensDialog } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** The dialog for a board of any size, with any edges. */
export const boards = {
  id: 'boards',
  commands: {
    customBoard: {
      label: 'Board: Custom',
      keywords: 'size resize width height edges topology bounded',
      ...opensDialog('custom-board'),
    },
  },
  dialogs: { 'custom-board': {} },
  provides: ['askForCustomBoard'],
  load: () => import('./start.ts'),
} satisfies StudioFeature;
