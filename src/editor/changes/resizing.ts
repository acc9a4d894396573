import { sameSize, type Size } from '../../life/geometry/geometry.ts';
import type { FitGrid, Edit, TimelineMove } from '../../simulation/protocol.ts';
import { REPLACING_EDITS, type BoardGesture, type OpenBoard } from '../board/open-board.ts';
import type { FeatureHost } from '../host/feature-host.ts';
import type { SharedState } from '../state/shared-state.ts';
import { countOf } from '../text/numbers.ts';
import type { Viewport } from '../view/viewport.ts';

/** A window resize has no end event, so it is over when it has been quiet this long. */
const QUIET_MS = 500;
/** The wait is longer while playing with cells off the board, since running on without them would wreck the pattern. */
const HELD_QUIET_MS = 3000;

/** Whether a move leads to a later generation. */
function goesForward(move: TimelineMove, generation: bigint): boolean {
  if (move.kind === 'start-of-run') return false;
  return move.kind === 'by' ? move.generations > 0n : move.generation > generation;
}

const isMove = (change: Edit | TimelineMove): change is TimelineMove =>
  ['by', 'to', 'scrub', 'start-of-run'].includes(change.kind);

interface Resize {
  readonly gesture: BoardGesture;
  /** The grid and the stage size before the resize. */
  readonly from: FitGrid & { readonly stageSize: Size };
  /** Whether the resize began at an earlier generation of the timeline, so that committing it drops the later ones. */
  readonly isInPast: boolean;
  /** The number of live cells that are off the board just now. */
  setAside: bigint;
  /** The number of size changes that the simulation has not answered yet. */
  unanswered: number;
}

interface ResizingDependencies extends SharedState {
  features: Pick<FeatureHost, 'openDialog'>;
  board: Pick<OpenBoard, 'info' | 'beginGesture' | 'on'>;
  viewport: Pick<Viewport, 'stageSize'>;
}

/**
 * Makes consecutive changes of a Fit board's size one gesture. While the gesture is open, the simulation keeps the
 * cells that are off the board, saves the board as it was before, and does not run. If committing would drop cells or a
 * part of the timeline, a paused board's gesture stays open until the next generation or edit. Anything else that needs
 * the board cancels it.
 */
export function createResizing({ features, board, viewport, settings, ui, live, messages }: ResizingDependencies) {
  let current: Resize | null = null;
  let quietTimer: ReturnType<typeof setTimeout> | undefined;
  let sliderIsDown = false;
  let toast: { text: string; dismiss: () => void } | null = null;

  function close(): BoardGesture | undefined {
    const gesture = current?.gesture;
    current = null;
    clearTimeout(quietTimer);
    updateToast();
    return gesture;
  }

  const commit = () => close()?.commit();
  const cancel = () => close()?.cancel();

  /** Whether ending the resize would drop cells or later generations, or might once the simulation has answered. */
  const isCostly = () => current !== null && (current.setAside > 0n || current.isInPast || current.unanswered > 0);

  /** Cancels the resize and restores the cell size, if committing would drop something. Returns whether it did so. */
  function takeBack(): boolean {
    if (!current || !isCostly()) return false;
    const { cellPx } = current.from;
    if (cellPx !== board.info.layout.cellPx) settings.setState({ cellSize: cellPx });
    cancel();
    return true;
  }

  /** Commits or cancels the open resize before another change is made. */
  function closeBefore(change: Edit | TimelineMove | null): void {
    if (!isCostly()) commit();
    else if (change === null) takeBack();
    else if (isMove(change) && !goesForward(change, live.getState().generation)) takeBack();
    // Clear, Randomize and a move to another board set their own size, so the new cell size stays and no cell is
    // dropped.
    else if (!isMove(change) && REPLACING_EDITS.includes(change.kind)) cancel();
    else commit();
  }

  function toastText(): string | null {
    if (!current || current.setAside === 0n) return null;
    if (ui.getState().playing) return 'The run is held while cells are off the board';
    return `${countOf(current.setAside, 'cell')} set aside until you play or edit`;
  }

  /** Keeps the toast about cells that are off the board up to date. */
  function updateToast(): void {
    const text = toastText();
    if (text === (toast?.text ?? null)) return;
    toast?.dismiss();
    toast = null;
    if (text === null) return;
    const { playing } = ui.getState();
    if (playing) live.setState({ rate: 0 });
    const action = playing ? { label: 'Drop them', run: commit } : undefined;
    toast = { text, dismiss: messages.toastWhileTrue(text, action) };
  }

  function scheduleCommit(): void {
    clearTimeout(quietTimer);
    if (!current || current.unanswered > 0 || sliderIsDown) return;
    const costsCells = current.setAside > 0n;
    if (ui.getState().playing) quietTimer = setTimeout(commit, costsCells ? HELD_QUIET_MS : QUIET_MS);
    else if (!costsCells && !current.isInPast) quietTimer = setTimeout(commit, QUIET_MS);
  }

  /** Going back to the first cell size brings back the first grid, even one that did not fill the stage. */
  function gridToUse(grid: FitGrid, { from, setAside, isInPast }: Resize): FitGrid {
    const isWayBack =
      (setAside > 0n || isInPast) && grid.cellPx === from.cellPx && sameSize(viewport.stageSize, from.stageSize);
    return isWayBack ? { size: from.size, cellPx: from.cellPx } : grid;
  }

  board.on('changing', closeBefore);
  ui.subscribe(({ playing, dialog }, before) => {
    // A file or a link must not lack cells that the person still has.
    if (dialog !== before.dialog && features.openDialog()?.writesBoard) takeBack();
    if (playing === before.playing) return;
    if (playing && !sliderIsDown) commit();
    updateToast();
    scheduleCommit();
  });

  return {
    cancel,
    takeBack,
    isCostly,

    /**
     * Resizes a Fit board, in the open gesture or a new one. `stageSizeBefore` is the size that it was last shown at.
     */
    async resize(grid: FitGrid | undefined, stageSizeBefore = viewport.stageSize): Promise<void> {
      const { board: edges, layout } = board.info;
      if (!grid || edges.kind !== 'bounded') return;
      const from = {
        size: { width: edges.width, height: edges.height },
        cellPx: layout.cellPx,
        stageSize: stageSizeBefore,
      };
      const { generation, last } = live.getState();
      current ??= { gesture: board.beginGesture(), from, isInPast: last > generation, setAside: 0n, unanswered: 0 };
      const resize = current;
      clearTimeout(quietTimer);
      resize.unanswered++;
      try {
        resize.setAside = await resize.gesture.edit({ kind: 'resize', cut: gridToUse(grid, resize) });
      } finally {
        resize.unanswered--;
        updateToast();
        scheduleCommit();
      }
    },

    /** While the slider is held, the gesture stays open. */
    holdSlider(this: void, isDown: boolean): void {
      sliderIsDown = isDown;
      scheduleCommit();
    },
  };
}
