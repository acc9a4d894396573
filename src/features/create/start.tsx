import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createDraftStore, type Delivery } from './model/draft.ts';
import { startReadingDrawing } from './model/drawing-reader.ts';
import { pickHandOnGreetings } from './model/hand-tool.ts';
import { GreetingBar } from './ui/GreetingBar.tsx';
import { MakePanel } from './ui/MakePanel.tsx';

export function start(editor: Editor) {
  const { ui } = editor;
  const drafts = createDraftStore();
  startReadingDrawing(editor, drafts);
  pickHandOnGreetings(editor);

  /** Chooses the source that the person most likely means, when they open the panel. */
  function suggestSource(): void {
    const { selection, info } = ui.getState();
    const { word, photo } = drafts.getState();
    // After a reload the words of an open greeting are not known, but its dots can be read from the board.
    const isChangingGreeting = info.annotations?.greeting && !word && !photo;
    if (selection || isChangingGreeting) drafts.setState({ source: 'drawing' });
  }
  if (ui.getState().panel?.kind === 'make') suggestSource();
  ui.subscribe(({ panel }, before) => {
    if (panel?.kind === 'make' && before.panel?.kind !== 'make') suggestSource();
  });

  function openFor(delivery: Delivery): void {
    ui.patch({ panel: { kind: 'make' }, dialog: null });
    drafts.setState({ delivery, source: ui.getState().selection ? 'drawing' : 'word' });
  }

  const contributions: ScreenContributions = {
    handlers: {
      writeWithGliders: () => openFor('gliders'),
      carryByFleet: () => openFor('fleet'),
      outOfNoise: () => openFor('noise'),
    },
    panels: { make: ({ photo }: { photo?: File }) => <MakePanel drafts={drafts} file={photo} /> },
    openCreatePanel: (photo) => ui.patch({ panel: { kind: 'make', photo }, dialog: null }),
    OverCanvas: GreetingBar,
  };
  return { ...contributions, drafts };
}
