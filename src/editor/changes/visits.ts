import type { BoardInfo } from '../../simulation/protocol.ts';
import type { Basics } from '../state/basics.ts';
import { DRAWING_EDITS, REPLACING_EDITS, type OpenBoard } from '../board/open-board.ts';

export interface Visit {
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
export function createVisits({ board, settings, ui }: Basics & { board: Pick<OpenBoard, 'info' | 'on' | 'ask'> }) {
  let visit: Visit | undefined;
  /** The undo step that left the person's own board. */
  let wayBack: number | undefined;

  function set(next?: Visit): void {
    visit = next;
    ui.patch({ visiting: next !== undefined, spotlight: null });
  }

  function setWayBack(step?: number): void {
    wayBack = step;
    ui.patch({ hasWayBack: step !== undefined });
  }

  /** Takes back what was set for the sake of the patterns. */
  function comeHome(): Visit | undefined {
    const ended = visit;
    if (!ended) return undefined;
    set();
    settings.setState({ cellSize: ended.cellSize });
    ui.patch({ pace: null, stepPower: 0, follow: false });
    return ended;
  }

  board.on('opened', () => {
    set();
    setWayBack();
  });
  board.on('committed', (edits) => {
    if (visit && edits?.length) visit.untouchedSince = undefined;
    // What was watched is now gone, or is on a board of the person's choosing.
    if (edits?.some(({ kind }) => REPLACING_EDITS.includes(kind))) set();
    // Once the person draws on a fresh start, that is their board.
    if (!visit && edits?.some(({ kind }) => DRAWING_EDITS.includes(kind))) setWayBack();
  });

  return {
    current: () => visit,
    wayBack: () => wayBack,
    comeHome,

    /** Boards that are opened this way in a row are one visit. */
    async begin(open: () => Promise<void>, keepsRule?: boolean): Promise<void> {
      const earlier = visit;
      const from = board.info;
      const { cellSize } = settings.getState();
      const earlierWayBack = wayBack;
      await open();
      const step = await board.ask('latestStep');
      set({ from, cellSize, step, ...earlier, keepsRule, untouchedSince: earlier?.untouchedSince ?? step });
      setWayBack(earlierWayBack ?? step);
    },

    async noteUndo(): Promise<void> {
      if (wayBack === undefined) return;
      if (visit) visit.untouchedSince = undefined;
      const latestStep = await board.ask('latestStep');
      if (visit && latestStep < visit.step) comeHome();
      if (latestStep < wayBack) setWayBack();
    },
  };
}

export type Visits = ReturnType<typeof createVisits>;
