import { BookmarkPlus, BookOpen } from 'lucide-react';
import { opensDialog, WITH_SELECTION } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** The Library of built-in patterns, and a user's own stamps. */
export const library = {
  id: 'library',
  commands: {
    library: {
      label: 'Library',
      icon: BookOpen,
      keys: ['l'],
      keywords: 'patterns catalogue catalog examples lexicon',
      help: { group: 'Stamp and select', essential: 9 },
      buttons: { dock: {}, patternPicker: {} },
      ...opensDialog('library'),
    },
    keepStamp: {
      label: 'Keep as a stamp',
      icon: BookmarkPlus,
      buttons: { selectionBar: { caption: 'Keep' } },
      ...WITH_SELECTION,
      ...opensDialog('name-stamp'),
    },
  },
  dialogs: { library: {}, 'name-stamp': {} },
  stores: [{ name: 'stamps', hasOwnBackup: true }],
  provides: ['findResults'],
  load: () => import('./start.ts'),
} satisfies StudioFeature;
