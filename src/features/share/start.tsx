import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { SaveDialog } from './ui/SaveDialog.tsx';
import { ShareDialog } from './ui/ShareDialog.tsx';

export function start({ ui, services }: Editor): ScreenContributions {
  return {
    askToSave: () => ui.patch({ dialog: { kind: 'save' } }),
    dialogs: {
      save: SaveDialog,
      share: () => services.address && <ShareDialog address={services.address} />,
    },
  };
}
