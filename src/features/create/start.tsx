import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createDraftStore, MakePanel } from './ui/MakePanel.tsx';

export function start({ ui }: Editor): ScreenContributions {
  // The draft outlasts the panel, so that a person can try a stamp and come back to change it.
  const drafts = createDraftStore();
  return {
    panels: { make: ({ photo }: { photo?: File }) => <MakePanel drafts={drafts} file={photo} /> },
    openStampMaker: (photo) => ui.patch({ panel: { kind: 'make', photo }, dialog: null }),
  };
}
