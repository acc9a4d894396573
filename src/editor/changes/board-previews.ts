import type { BoardInfo } from '../../simulation/protocol.ts';
import { DRAWING_EDITS, REPLACING_EDITS, type OpenBoard } from '../board/open-board.ts';
import type { SharedState } from '../state/shared-state.ts';
import { USUAL_PACE } from '../state/ui-state.ts';

export interface BoardPreview {
  /** The person's own board, which the preview replaced, and the Cell size setting at that time. */
  readonly from: BoardInfo;
  readonly cellSize: number;
  /** The undo step that began the preview. */
  readonly step: number;
  /** Whether the preview was opened to show a rule. Clear and Randomize then keep that rule. */
  readonly keepsRule?: boolean;
  /**
   * The step since which patterns have only been watched, and not edited. One Undo takes back every step from there.
   */
  untouchedSince?: number;
}

/**
 * Tracks previews. In a preview, a pattern from the Library or a feature is watched on a board of its own, and the
 * person can go back to theirs.
 */
export function createBoardPreviews({
  board,
  settings,
  ui,
}: SharedState & { board: Pick<OpenBoard, 'info' | 'on' | 'ask'> }) {
  let preview: BoardPreview | undefined;
  /** The undo step that replaced the person's own board. It may outlast the preview. */
  let stepBeforePreview: number | undefined;

  /** The preview that an undo has ended, and the latest step after that undo. A redo from there brings it back. */
  let undone: { preview: BoardPreview; latestStep: number } | undefined;
  const forgetUndone = () => {
    undone = undefined;
  };
  board.on('opened', forgetUndone);
  board.on('ticked', forgetUndone);
  board.on('changing', (change) => {
    if (change) forgetUndone();
  });

  function setPreview(next?: BoardPreview): void {
    preview = next;
    ui.patch({ previewing: next !== undefined, spotlight: null });
  }

  function setStepBeforePreview(step?: number): void {
    stepBeforePreview = step;
    ui.patch({ canLeavePreview: step !== undefined });
  }

  /** Ends the preview and returns it, restoring the settings that were changed to suit its patterns. */
  function endPreview(): BoardPreview | undefined {
    const ended = preview;
    if (!ended) return undefined;
    setPreview();
    settings.setState({ cellSize: ended.cellSize });
    ui.patch(USUAL_PACE);
    return ended;
  }

  board.on('opened', () => {
    setPreview();
    setStepBeforePreview();
  });
  board.on('committed', (edits) => {
    if (preview && edits?.length) preview.untouchedSince = undefined;
    // After such an edit, the previewed pattern is gone, or is on a board that the person chose.
    if (edits?.some(({ kind }) => REPLACING_EDITS.includes(kind))) setPreview();
    // Once the person draws on a board that was cleared or randomized after a preview, that board is their own.
    if (!preview && edits?.some(({ kind }) => DRAWING_EDITS.includes(kind))) setStepBeforePreview();
  });

  return {
    current: () => preview,
    stepBeforePreview: () => stepBeforePreview,
    endPreview,

    /**
     * Calls `open` to show a board as a preview. Several that are opened in a row count as one preview. `open` is given
     * the undo step that it may join, if only previews have been watched since.
     */
    async begin(open: (joinsStep?: number) => Promise<void>, keepsRule?: boolean): Promise<void> {
      const earlier = preview;
      const from = board.info;
      const { cellSize } = settings.getState();
      const earlierStepBeforePreview = stepBeforePreview;
      await open(earlier?.untouchedSince);
      const step = await board.ask('latestStep');
      setPreview({ from, cellSize, step, ...earlier, keepsRule, untouchedSince: earlier?.untouchedSince ?? step });
      setStepBeforePreview(earlierStepBeforePreview ?? step);
    },

    /** Called after an undo. Ends the preview if the undo went back past its start. */
    async noteUndo(): Promise<void> {
      if (stepBeforePreview === undefined) return;
      const before = preview && { ...preview };
      if (preview) preview.untouchedSince = undefined;
      const latestStep = await board.ask('latestStep');
      if (before && latestStep < before.step) {
        endPreview();
        undone = { preview: before, latestStep };
      }
      if (latestStep < stepBeforePreview) setStepBeforePreview();
    },

    /** Called after a redo, with the latest step before it. Resumes the preview if the redo led back into it. */
    noteRedo(stepBeforeRedo: number): void {
      if (undone?.latestStep !== stepBeforeRedo) return;
      // Redone steps get new numbers, all of which are higher than those of the steps before them.
      const step = stepBeforeRedo + 1;
      const wasUntouched = undone.preview.untouchedSince === undone.preview.step;
      setPreview({ ...undone.preview, step, untouchedSince: wasUntouched ? step : undefined });
      setStepBeforePreview(step);
      forgetUndone();
    },
  };
}

export type BoardPreviews = ReturnType<typeof createBoardPreviews>;
