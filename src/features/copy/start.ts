import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { CopyDialog } from './ui/CopyDialog.tsx';

export const start = ({ ui }: Editor): ScreenContributions => ({
  showTextToCopy: (text) => ui.patch({ dialog: { kind: 'copy', text } }),
  dialogs: { copy: CopyDialog },
});
