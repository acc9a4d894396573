import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { createIdentify } from './model/identify.ts';
import { drawNames, drawOutlines } from './ui/draw-objects.ts';
import { MeasuresDialog } from './ui/Measures.tsx';
import { ObjectsPanel } from './ui/ObjectsPanel.tsx';

export function start(editor: Editor) {
  const { board, viewport } = editor;
  const identify = createIdentify(editor);

  const contributions: ScreenContributions = {
    handlers: { identify: identify.run },
    panels: { objects: () => <ObjectsPanel identify={identify} /> },
    dialogs: { measures: MeasuresDialog },
    drawUnderTools(painter) {
      const census = identify.census.getState();
      if (census) drawOutlines(painter, census, viewport.visible, board.info.board);
    },
    drawOnTop(painter) {
      const census = identify.census.getState();
      if (census) drawNames(painter, census, viewport.visible, board.info.board);
    },
  };
  return { ...contributions, identify };
}
