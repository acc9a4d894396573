import type { BoardInfo } from '../../simulation/protocol.ts';
import type { SharedState } from '../state/shared-state.ts';
import { DRAWING_EDITS, REPLACING_EDITS, type OpenBoard } from '../board/open-board.ts';

export interface BoardPreview {
  /** The board that was left, and its setting for the size of cells. */
  readonly from: BoardInfo;
  readonly cellSize: number;
  /** The undo step that left it. */
  readonly step: number;
  /** Whether it was made to see a rule, which a fresh start then keeps. */
  readonly keepsRule?: boolean;
  /** The step since which patterns have only been watched, and not changed. One Undo takes back all from there. */
  untouchedSince?: number;
}

/** Time spent on the boards of Library patterns, and the way back from it. */
export function createBoardPreviews({
  board,
  settings,
  ui,
}: SharedState & { board: Pick<OpenBoard, 'info' | 'on' | 'ask'> }) {
  let visit: BoardPreview | undefined;
  /** The undo step that left the person's own board. */
  let stepBeforePreview: number | undefined;

  function set(next?: BoardPreview): void {
    visit = next;
    ui.patch({ previewing: next !== undefined, spotlight: null });
  }

  function setStepBeforePreview(step?: number): void {
    stepBeforePreview = step;
    ui.patch({ canLeavePreview: step !== undefined });
  }

  /** Takes back what was set for the sake of the patterns. */
  function endPreview(): BoardPreview | undefined {
    const ended = visit;
    if (!ended) return undefined;
    set();
    settings.setState({ cellSize: ended.cellSize });
    ui.patch({ speedOverride: null, stepPower: 0, follow: false });
    return ended;
  }

  board.on('opened', () => {
    set();
    setStepBeforePreview();
  });
  board.on('committed', (edits) => {
    if (visit && edits?.length) visit.untouchedSince = undefined;
    // What was watched is now gone, or is on a board of the person's choosing.
    if (edits?.some(({ kind }) => REPLACING_EDITS.includes(kind))) set();
    // Once the person draws on a fresh start, that is their board.
    if (!visit && edits?.some(({ kind }) => DRAWING_EDITS.includes(kind))) setStepBeforePreview();
  });

  return {
    current: () => visit,
    stepBeforePreview: () => stepBeforePreview,
    endPreview,

    /** Boards that are opened this way in a row are one visit. */
    async begin(open: () => Promise<void>, keepsRule?: boolean): Promise<void> {
      const earlier = visit;
      const from = board.info;
      const { cellSize } = settings.getState();
      const earlierStepBeforePreview = stepBeforePreview;
      await open();
      const step = await board.ask('latestStep');
      set({ from, cellSize, step, ...earlier, keepsRule, untouchedSince: earlier?.untouchedSince ?? step });
      setStepBeforePreview(earlierStepBeforePreview ?? step);
    },

    async noteUndo(): Promise<void> {
      if (stepBeforePreview === undefined) return;
      if (visit) visit.untouchedSince = undefined;
      const latestStep = await board.ask('latestStep');
      if (visit && latestStep < visit.step) endPreview();
      if (latestStep < stepBeforePreview) setStepBeforePreview();
    },
  };
}

export type BoardPreviews = ReturnType<typeof createBoardPreviews>;
