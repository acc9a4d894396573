import type { LayoutKind } from '../../formats/stored/board-header.ts';
import { encodeBoard } from '../../formats/stored/saved-board.ts';
import { clamp } from '../../life/bits.ts';
import { sameSize, type Point, type Size } from '../../life/geometry/geometry.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../life/scene.ts';
import { PLANE, type Board } from '../../life/topology/board.ts';
import type { Cut } from '../../simulation/protocol.ts';
import type { Basics } from '../basics.ts';
import { CELL_PX } from '../settings.ts';
import type { Viewport } from '../view/viewport.ts';
import { arrange, CLASSIC_BOARD, gridOf, type Cause } from './layout.ts';
import type { BoardGesture, OpenBoard } from './open-board.ts';

/** A window resize has no end event, so it is over when it has been quiet this long. */
const QUIET_MS = 500;
/** A run that is held waits longer, since going on without the cells would wreck it. */
const HELD_QUIET_MS = 3000;
const ZOOM_STEP = Math.SQRT2;

/** The cells of a board that nothing has been opened on, and the middle of their view. */
export type Welcome = (kind: LayoutKind, board: Board, grid: Size) => { cells: Pattern; middle: Point };

interface Needs extends Basics {
  welcome: Welcome;
  board: Pick<OpenBoard, 'info' | 'untouched' | 'open' | 'enlarge' | 'beginGesture'>;
  viewport: Viewport;
}

/** Carries out what `arrange` decides when the room or the cell size changes. */
export function createSizing({ board, viewport, welcome: welcomePattern, settings, ui, live, messages }: Needs) {
  let resizing: BoardGesture | null = null;
  let quietTimer: ReturnType<typeof setTimeout> | undefined;
  let [isMeasured, sliderIsDown, isHeld] = [false, false, false];

  const cutFor = (cause: Cause, room = viewport.room) => arrange(board.info, room, cause).cut;

  function boardFor(kind: Exclude<LayoutKind, 'custom'>): Board {
    const { cellSize, wrap } = settings.getState();
    if (kind === 'fit') return { kind: 'bounded', ...gridOf(viewport.room, cellSize), wrap };
    return kind === 'classic' ? CLASSIC_BOARD : PLANE;
  }

  /** Lays the welcome out afresh, in place of the board and its history. */
  async function welcome(kind = board.info.layout.kind, on?: Board, rule = board.info.rule): Promise<void> {
    const { cellSize: cellPx } = settings.getState();
    const info = { board: on ?? (kind === 'custom' ? board.info.board : boardFor(kind)), layout: { kind, cellPx } };
    const { cells, middle } = welcomePattern(kind, info.board, gridOf(viewport.room, cellPx));
    const scene = { ...BLANK_SCENE, cells, board: info.board, rule };
    const opened = board.open(
      encodeBoard({ scene, layout: info.layout, viewpoint: null }),
      { origin: 'welcome' },
      info,
    );
    const { width, height } = viewport.size;
    // Whole cells start at the canvas's corner.
    const offset = (px: number) => (px / 2 / cellPx) % 1;
    viewport.show({ x: middle.x + offset(width), y: middle.y + offset(height), scale: cellPx });
    await opened;
  }

  function endResize(): void {
    clearTimeout(quietTimer);
    resizing?.commit();
    resizing = null;
    isHeld = false;
  }

  function endAfter(quietMs: number): void {
    clearTimeout(quietTimer);
    if (!sliderIsDown) quietTimer = setTimeout(endResize, quietMs);
  }

  function tellOfHold(holds: boolean): void {
    isHeld = holds;
    if (!holds) return ui.patch({ toast: null });
    live.setState({ rate: 0 });
    messages.toast('The run is held while cells are off the board', { label: 'Drop them', run: endResize });
  }

  async function resize(cut: Cut | undefined): Promise<void> {
    if (!cut) return;
    const gesture = (resizing ??= board.beginGesture());
    endAfter(QUIET_MS);
    const offBoard = await gesture.edit({ kind: 'resize', cut });
    if (gesture !== resizing) return;
    const holds = offBoard > 0n && ui.getState().playing;
    if (holds !== isHeld) tellOfHold(holds);
    endAfter(holds ? HELD_QUIET_MS : QUIET_MS);
  }

  /** Suits a board that has just been opened to the room. */
  async function settle(): Promise<void> {
    if (board.untouched) return welcome();
    const cut = cutFor({ kind: 'opened' });
    if (cut) await board.enlarge(cut);
  }

  function setCellSize(wanted: number): void {
    const { kind } = board.info.layout;
    const cellPx = clamp(wanted, CELL_PX.min, CELL_PX.max);
    if (kind === 'classic') return;
    settings.setState({ cellSize: cellPx });
    if (kind !== 'fit') viewport.zoomBy(cellPx / viewport.camera.scale);
    else messages.attempt(board.untouched ? welcome() : resize(cutFor({ kind: 'asked', cellPx })));
  }

  return {
    boardFor,
    welcome,
    settle,
    setCellSize,
    endResize,
    /** What a Fit board is cut to when it starts afresh. */
    freshCut: () => cutFor({ kind: 'asked', cellPx: settings.getState().cellSize }),

    /** A room of no size is a stage that is hidden for now, and changes nothing. */
    setRoom(room: Size, by: 'window' | 'display', isOpen: boolean): void {
      const from = viewport.room;
      if (room.width < CELL_PX.max || room.height < CELL_PX.max || (isMeasured && sameSize(room, from))) return;
      // Until the first measure the room was a guess, and so was any board made for it.
      const wasGuess = !isMeasured;
      isMeasured = true;
      viewport.setRoom(room);
      if (!isOpen) return;
      if (wasGuess || (board.untouched && board.info.layout.kind === 'fit')) messages.attempt(settle());
      else messages.attempt(resize(cutFor({ kind: by, from })));
    },

    zoom(direction: 1 | -1): void {
      const { kind, cellPx } = board.info.layout;
      if (kind === 'fit' && !ui.getState().zoomedIn) setCellSize(cellPx + direction);
      else viewport.zoomBy(ZOOM_STEP ** direction);
    },

    /** While the slider is held, cells that fall off a Fit board come back when it grows again. */
    holdSlider(isDown: boolean): void {
      sliderIsDown = isDown;
      // The next drag may be the way back.
      if (ui.getState().playing) endAfter(isHeld ? HELD_QUIET_MS : QUIET_MS);
      else if (!isDown) endResize();
    },
  };
}

export type Sizing = ReturnType<typeof createSizing>;
