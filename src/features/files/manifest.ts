import { Archive, ClipboardPaste, FolderOpen, LayoutGrid } from 'lucide-react';
import { opensDialog } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** Opens patterns from files, drops and pasted text. It also has the list of stored boards, and backups. */
export const files = {
  id: 'files',
  commands: {
    open: {
      label: 'Open a file',
      icon: FolderOpen,
      keys: ['Mod+o'],
      keywords: 'import load upload rle macrocell mc zip',
      help: { group: 'Files' },
      buttons: { fileMenuOpen: {} },
      run: ({ screenHooks }) => screenHooks.chooseFile(),
    },
    pasteBox: {
      label: 'Paste a pattern',
      icon: ClipboardPaste,
      keywords: 'rle apgcode import',
      buttons: { fileMenuOpen: {} },
      ...opensDialog('paste'),
    },
    boards: {
      label: 'Boards',
      icon: LayoutGrid,
      keywords: 'saved recent history restore rename',
      buttons: { fileMenuOpen: {} },
      requires: 'storage',
      ...opensDialog('boards'),
    },
    backUp: {
      label: 'Back up everything',
      icon: Archive,
      keywords: 'backup export',
      buttons: { fileMenuSave: { order: 1 } },
      requires: 'storage',
    },
  },
  dialogs: { paste: {}, offer: {}, choose: {}, boards: {} },
  provides: ['input', 'showStoredBoards'],
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
