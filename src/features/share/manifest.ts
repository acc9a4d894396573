import { Download, Share2 } from 'lucide-react';
import { opensDialog } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** Saves the board as a pattern file, or shares it as a link. */
export const share = {
  id: 'share',
  commands: {
    save: {
      label: 'Save or copy',
      icon: Download,
      keys: ['Mod+s'],
      keywords: 'export download rle macrocell mc plaintext file',
      help: { group: 'Files' },
      buttons: { fileMenuSave: {} },
      ...opensDialog('save'),
    },
    share: {
      label: 'Share a link',
      icon: Share2,
      keywords: 'url qr code embed iframe react figure',
      buttons: { header: { label: 'Share', className: 'lc-quiet lc-header-button' } },
      requires: 'address',
      ...opensDialog('share'),
    },
  },
  dialogs: { save: { writesBoard: true }, share: { writesBoard: true } },
  provides: ['askToSave'],
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
