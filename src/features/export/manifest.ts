import { ChartLine, Download, Film, Image, Share2 } from 'lucide-react';
import { opensDialog } from '../../editor/host/command.ts';
import type { StudioFeature } from '../../ui/feature.ts';

/** Exports the board as a pattern file, a link, a picture, an animation or a table. */
export const exporting = {
  id: 'export',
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
      buttons: { header: { label: 'Share', className: 'lc-quiet lc-wide-only' }, fileMenuSave: {} },
      requires: 'address',
      ...opensDialog('share'),
    },
    png: {
      label: 'Picture (PNG)',
      icon: Image,
      keywords: 'screenshot image export',
      buttons: { fileMenuPictures: {} },
    },
    gif: {
      label: 'Animation (GIF)',
      icon: Film,
      keywords: 'video movie record export',
      buttons: { fileMenuPictures: {} },
      run({ playback, ui }) {
        playback.pauseIfPlaying();
        ui.patch({ dialog: { kind: 'gif' } });
      },
    },
    csv: {
      label: 'Population (CSV)',
      icon: ChartLine,
      keywords: 'chart graph data export',
      buttons: { fileMenuPictures: {} },
    },
  },
  dialogs: { save: { writesBoard: true }, share: { writesBoard: true }, gif: {} },
  provides: ['askToSave'],
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
