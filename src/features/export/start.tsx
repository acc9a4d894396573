import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createExports } from './model/exports.ts';
import { GifDialog } from './ui/GifDialog.tsx';
import { pngOf } from './ui/pictures.ts';
import { SaveDialog } from './ui/SaveDialog.tsx';
import { ShareDialog } from './ui/ShareDialog.tsx';

export function start(editor: Editor) {
  const { ui, services } = editor;
  const exports = createExports({ ...editor, download: services.download });

  const contributions: ScreenContributions = {
    handlers: {
      png: async () => exports.saveFile('png', await pngOf(editor)),
      csv: exports.savePopulationCsv,
    },
    askToSave: () => ui.patch({ dialog: { kind: 'save' } }),
    dialogs: {
      save: () => <SaveDialog exports={exports} />,
      gif: () => <GifDialog exports={exports} />,
      share: () => services.address && <ShareDialog address={services.address} />,
    },
  };
  return { ...contributions, exports };
}
