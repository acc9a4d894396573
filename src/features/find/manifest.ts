import { Ellipsis, Search } from 'lucide-react';
import { opensDialog } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** One search over the commands, and over whatever other features offer as `findResults`. */
export const find = {
  id: 'find',
  commands: {
    find: {
      label: 'Find a command, pattern or rule',
      icon: Search,
      keys: ['Mod+k'],
      labelsByKey: {},
      help: { group: 'View', essential: 15 },
      buttons: { railTools: { order: 6, label: 'Find anything' } },
      ...opensDialog('find'),
    },
    findForSelection: {
      label: 'More',
      icon: Ellipsis,
      labelsByKey: {},
      buttons: { selectionBar: {} },
      run: ({ ui }) => ui.patch({ dialog: { kind: 'find', forSelection: true } }),
    },
  },
  dialogs: { find: {} },
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
