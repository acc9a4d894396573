import { ChartLine, Clapperboard, Film, Image, ImageDown, Printer } from 'lucide-react';
import type { Editor } from '../../editor/editor.ts';
import type { StudioFeature } from '../../ui/feature.ts';
import type { ExportKind } from './model/options.ts';

/** Spread into a command, it opens the dialog. Without `choice`, that shows the kind of export it showed last. */
const opensExport = (choice?: ExportKind) => ({
  run({ playback, ui }: Editor): void {
    playback.pauseIfPlaying();
    ui.patch({ dialog: { kind: 'export', choice } });
  },
});

/** Exports the board as a video, a picture, a print or a chart. All but the first command are there for Find. */
export const exporting = {
  id: 'export',
  commands: {
    export: { label: 'Export', icon: ImageDown, buttons: { fileMenuSave: {} }, ...opensExport() },
    exportVideo: {
      label: 'Export a video',
      icon: Clapperboard,
      keywords: 'movie record mp4 webm',
      buttons: { shareDialog: { label: 'Make a video' } },
      ...opensExport('video'),
    },
    exportGif: { label: 'Export a GIF', icon: Film, keywords: 'animation', ...opensExport('gif') },
    exportPicture: {
      label: 'Export a picture',
      icon: Image,
      keywords: 'screenshot image png svg vector wallpaper poster',
      ...opensExport('picture'),
    },
    exportStrip: { label: 'Export a strip of generations', icon: Image, ...opensExport('strip') },
    exportExposure: { label: 'Export a long exposure', icon: Image, ...opensExport('exposure') },
    print: { label: 'Print', icon: Printer, keywords: 'paper pdf', ...opensExport('print') },
    printWorksheet: { label: 'Print a worksheet', icon: Printer },
    populationChart: {
      label: 'Population chart',
      icon: ChartLine,
      keywords: 'csv graph data births deaths',
      ...opensExport('population'),
    },
  },
  dialogs: { export: { writesBoard: true, isLarge: true } },
  load: () => import('./start.tsx'),
} satisfies StudioFeature;
