import type { Editor } from '../../editor/editor.ts';
import type { ScreenContributions } from '../../ui/feature.ts';
import { markingTool } from './model/marking-tool.ts';
import { createSolving, MARKING_TOOL } from './model/solving.ts';
import { solvedBackup } from './model/stored-finds.ts';
import { drawSolving } from './ui/draw-solving.ts';
import { SolvePanel } from './ui/SolvePanel.tsx';

export function start(editor: Editor) {
  const solving = createSolving(editor);
  const { goingBack, standingStill, box, showTab } = solving;

  const contributions: ScreenContributions = {
    handlers: {
      goBack() {
        showTab('before');
        goingBack.start();
      },
      standStill() {
        showTab('still');
        standingStill.start();
      },
      findObjects() {
        solving.coverSelection();
        showTab('find');
      },
      markCells() {
        solving.coverSelection();
        showTab('find');
        solving.setMarking(true);
      },
    },
    panels: { solve: () => <SolvePanel solving={solving} /> },
    drawingTools: { [MARKING_TOOL]: markingTool(box, editor) },
    drawUnderTools: (painter) => drawSolving(painter, solving, editor),
    backups: { solved: solvedBackup(editor.services.local, solving.finding.readFinds) },
    finishPartialPattern: solving.finishPartialPattern,
  };
  return { ...contributions, solving };
}
