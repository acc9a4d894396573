import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { Presenter } from './ui/Presenter.tsx';

export const start = ({ ui }: Editor): ScreenContributions => ({
  handlers: {
    present: () => ui.patch({ presenting: !ui.getState().presenting, panel: null, selection: null, tool: 'draw' }),
  },
  PresentingControls: Presenter,
});
