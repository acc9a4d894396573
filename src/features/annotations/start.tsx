import type { ComponentType } from 'react';
import type { Editor } from '../../editor/editor.ts';
import { hasShift, moveOfArrow } from '../../editor/host/arrow-keys.ts';
import { togglesPanel } from '../../editor/host/command.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { annotateTool, toggleAnnotateTool } from './model/annotate-tool.ts';
import { addOrEdit, nudgeMark, removeMark } from './model/edit-marks.ts';
import { createAnnotateToolStore } from './model/tool-state.ts';
import { adoptScript } from './model/update-annotations.ts';
import { CaptionPanel } from './ui/CaptionPanel.tsx';
import { AnnotatorContext } from './ui/context.ts';
import { MarkBar } from './ui/MarkBar.tsx';
import { AnnotateLayer } from './ui/MarkEditor.tsx';
import { annotationViewer } from './viewer-manifest.ts';

export async function start(editor: Editor) {
  const { markView } = await editor.features.load(annotationViewer);
  const toolState = createAnnotateToolStore();
  const annotator = { ...editor, toolState, markView };
  toolState.subscribe((now) => {
    markView.chosen = now?.chosen ?? null;
    editor.screenHooks.wake();
  });
  const withAnnotator = (Part: ComponentType) => () => (
    <AnnotatorContext.Provider value={annotator}>
      <Part />
    </AnnotatorContext.Provider>
  );
  const hasChosen = () => markView.chosen !== null;

  const contributions: ScreenContributions = {
    handlers: {
      annotate: () => toggleAnnotateTool(annotator),
      moveMark: (key) => nudgeMark(annotator, ...moveOfArrow(key), hasShift(key)),
      enterMark: () => addOrEdit(annotator),
      deleteMark: () => removeMark(annotator),
      async caption() {
        await adoptScript(editor);
        togglesPanel('caption').run(editor);
      },
    },
    conditions: { moveMark: hasChosen, deleteMark: hasChosen },
    tools: { annotate: annotateTool(annotator) },
    toolBars: { annotate: withAnnotator(MarkBar) },
    panels: { caption: withAnnotator(CaptionPanel) },
    OverCanvas: withAnnotator(AnnotateLayer),
  };
  return { ...contributions, annotator };
}
