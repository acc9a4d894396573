import type { FeatureHost } from '../host/feature-host.ts';
import { sameSize, type Size } from '../../life/geometry/geometry.ts';
import type { FitGrid, Edit, TimelineMove } from '../../simulation/protocol.ts';
import type { SharedState } from '../state/shared-state.ts';
import { countOf } from '../text/numbers.ts';
import type { Viewport } from '../view/viewport.ts';
import { REPLACING_EDITS, type BoardGesture, type OpenBoard } from '../board/open-board.ts';

/** A window resize has no end event, so it is over when it has been quiet this long. */
const QUIET_MS = 500;
/** A run that is held waits longer, since going on without the cells would wreck it. */
const HELD_QUIET_MS = 3000;

/** Whether a move leads to a later generation. */
function goesOn(move: TimelineMove, generation: bigint): boolean {
  if (move.kind === 'start-of-run') return false;
  return move.kind === 'by' ? move.generations > 0n : move.generation > generation;
}

const isMove = (change: Edit | TimelineMove): change is TimelineMove =>
  ['by', 'to', 'scrub', 'start-of-run'].includes(change.kind);

interface Resize {
  readonly gesture: BoardGesture;
  /** The board and the room as they were before it. */
  readonly from: FitGrid & { readonly stageSize: Size };
  /** Whether it began at an earlier moment of the timeline, so that ending it drops what came after. */
  readonly isInPast: boolean;
  /** The live cells that are off the board just now. */
  setAside: bigint;
  /** Changes of size that the simulation has not answered yet. */
  unanswered: number;
}

interface ResizingDependencies extends SharedState {
  features: Pick<FeatureHost, 'openDialog'>;
  board: Pick<OpenBoard, 'info' | 'beginGesture' | 'on'>;
  viewport: Pick<Viewport, 'stageSize'>;
}

/**
 * Changes of a Fit board's size in a row are one gesture. While it is open, the simulation keeps the cells that are
 * off the board, stores the board as it was before, and does not run. If ending it would cost cells or a part of the
 * timeline, a paused board's gesture stays open until the next generation or edit. Anything else that needs
 * the board cancels it.
 */
export function createResizing({ features, board, viewport, settings, ui, live, messages }: ResizingDependencies) {
  let current: Resize | null = null;
  let quietTimer: ReturnType<typeof setTimeout> | undefined;
  let sliderIsDown = false;
  let shown: { text: string; withdraw: () => void } | null = null;

  function close(): BoardGesture | undefined {
    const gesture = current?.gesture;
    current = null;
    clearTimeout(quietTimer);
    showState();
    return gesture;
  }

  const end = () => close()?.commit();
  const cancel = () => close()?.cancel();

  /** Whether ending the resize would drop cells or later generations, or might once the simulation has answered. */
  const isCostly = () => current !== null && (current.setAside > 0n || current.isInPast || current.unanswered > 0);

  /** Goes back to the board and the cell size that there were, if ending the resize would cost something. */
  function takeBack(): boolean {
    if (!current || !isCostly()) return false;
    const { cellPx } = current.from;
    if (cellPx !== board.info.layout.cellPx) settings.setState({ cellSize: cellPx });
    cancel();
    return true;
  }

  function closeBefore(change: Edit | TimelineMove | null): void {
    if (!isCostly()) end();
    else if (change === null) takeBack();
    else if (isMove(change) && !goesOn(change, live.getState().generation)) takeBack();
    // Clear, Randomize and another board bring their own size, so the new cell size stays and no cell need go.
    else if (!isMove(change) && REPLACING_EDITS.includes(change.kind)) cancel();
    else end();
  }

  function textOfState(): string | null {
    if (!current || current.setAside === 0n) return null;
    if (ui.getState().playing) return 'The run is held while cells are off the board';
    return `${countOf(current.setAside, 'cell')} set aside until you play or edit`;
  }

  function showState(): void {
    const text = textOfState();
    if (text === (shown?.text ?? null)) return;
    shown?.withdraw();
    shown = null;
    if (text === null) return;
    const { playing } = ui.getState();
    if (playing) live.setState({ rate: 0 });
    const action = playing ? { label: 'Drop them', run: end } : undefined;
    shown = { text, withdraw: messages.toastWhileTrue(text, action) };
  }

  function scheduleEnd(): void {
    clearTimeout(quietTimer);
    if (!current || current.unanswered > 0 || sliderIsDown) return;
    const costsCells = current.setAside > 0n;
    if (ui.getState().playing) quietTimer = setTimeout(end, costsCells ? HELD_QUIET_MS : QUIET_MS);
    else if (!costsCells && !current.isInPast) quietTimer = setTimeout(end, QUIET_MS);
  }

  /** Going back to the first cell size brings back the first board, even one that did not fill its room. */
  function cutToUse(cut: FitGrid, { from, setAside, isInPast }: Resize): FitGrid {
    const isWayBack =
      (setAside > 0n || isInPast) && cut.cellPx === from.cellPx && sameSize(viewport.stageSize, from.stageSize);
    return isWayBack ? { size: from.size, cellPx: from.cellPx } : cut;
  }

  board.on('changing', closeBefore);
  ui.subscribe(({ playing, dialog }, before) => {
    // A file or a link must not lack cells that the person still has.
    if (dialog !== before.dialog && features.openDialog()?.writesBoard) takeBack();
    if (playing === before.playing) return;
    if (playing && !sliderIsDown) end();
    showState();
    scheduleEnd();
  });

  return {
    cancel,
    takeBack,
    isCostly,

    /** `roomBefore` is the room that the board was last shown in. */
    async resize(cut: FitGrid | undefined, roomBefore = viewport.stageSize): Promise<void> {
      const { board: edges, layout } = board.info;
      if (!cut || edges.kind !== 'bounded') return;
      const from = { size: { width: edges.width, height: edges.height }, cellPx: layout.cellPx, stageSize: roomBefore };
      const { generation, last } = live.getState();
      current ??= { gesture: board.beginGesture(), from, isInPast: last > generation, setAside: 0n, unanswered: 0 };
      const resize = current;
      clearTimeout(quietTimer);
      resize.unanswered++;
      try {
        resize.setAside = await resize.gesture.edit({ kind: 'resize', cut: cutToUse(cut, resize) });
      } finally {
        resize.unanswered--;
        showState();
        scheduleEnd();
      }
    },

    /** While the slider is held, the gesture stays open. */
    holdSlider(this: void, isDown: boolean): void {
      sliderIsDown = isDown;
      scheduleEnd();
    },
  };
}
