import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { CustomBoardDialog } from './ui/CustomBoardDialog.tsx';

export const start = ({ ui }: Editor): ScreenContributions => ({
  askForCustomBoard: () => ui.patch({ dialog: { kind: 'custom-board' } }),
  dialogs: { 'custom-board': CustomBoardDialog },
});
