import { BookmarkPlus, BookOpen, CircleHelp, FolderPlus } from 'lucide-react';
import { opensDialog, WITH_SELECTION } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** The Library: the built-in patterns, and a user's own stamps and collections. */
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
    addCollection: {
      label: 'Add a collection',
      keywords: 'folder zip lifewiki golly import',
      buttons: { fileMenuOpen: { order: 1 } },
      icon: FolderPlus,
    },
    stepThroughLibrary: {
      label: 'Watch the previous or next pattern',
      keys: ['PageUp', 'PageDown'],
      labelsByKey: { PageUp: 'Watch the previous pattern', PageDown: 'Watch the next pattern' },
      help: { group: 'Stamp and select' },
      when: ({ previewing }) => previewing,
      whyUnavailable: null,
    },
    whatIsThis: {
      label: 'What is this?',
      icon: CircleHelp,
      keywords: 'name card look up',
      isSuggested: true,
      buttons: { selectionBar: { caption: 'What?' } },
      ...WITH_SELECTION,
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
  stores: [
    { name: 'collections', hasOwnBackup: true },
    { name: 'stamps', hasOwnBackup: true },
  ],
  provides: ['findResults', 'addCollection', 'patternCards'],
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
