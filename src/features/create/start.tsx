import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createDraftStore, type Delivery } from './model/draft.ts';
import { startReadingDrawing } from './model/drawing-reader.ts';
import { GreetingBar } from './ui/GreetingBar.tsx';
import { MakePanel } from './ui/MakePanel.tsx';

export function start(editor: Editor) {
  const { ui } = editor;
  const drafts = createDraftStore();
  startReadingDrawing(editor, drafts);

  /** Someone who has selected cells and then opens the panel means those cells. */
  function startFromSelection(): void {
    if (ui.getState().selection) drafts.setState({ source: 'drawing' });
  }
  if (ui.getState().panel?.kind === 'make') startFromSelection();
  ui.subscribe(({ panel }, before) => {
    if (panel?.kind === 'make' && before.panel?.kind !== 'make') startFromSelection();
  });

  function openFor(delivery: Delivery): void {
    drafts.setState({ delivery });
    ui.patch({ panel: { kind: 'make' }, dialog: null });
  }

  const contributions: ScreenContributions = {
    handlers: { writeWithGliders: () => openFor('gliders'), carryByFleet: () => openFor('fleet') },
    panels: { make: ({ photo }: { photo?: File }) => <MakePanel drafts={drafts} file={photo} /> },
    openStampMaker: (photo) => ui.patch({ panel: { kind: 'make', photo }, dialog: null }),
    OverCanvas: GreetingBar,
  };
  return { ...contributions, drafts };
}
