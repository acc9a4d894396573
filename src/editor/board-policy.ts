import type { LayoutKind } from '../formats/stored/saved-board.ts';
import { clamp } from '../life/bits.ts';
import { centreOf, sameSize, type Size } from '../life/geometry/geometry.ts';
import { boardRect, MAX_BOARD_SIDE, PLANE, type Board } from '../life/topology/board.ts';
import type { GestureId, Outline } from '../simulation/protocol.ts';
import type { Editor } from './editor.ts';
import { CELL_PX } from './settings.ts';
import { CLASSIC_BOARD, hasCamera } from './state.ts';

/** A window resize has no end event, so it is over when it has been quiet this long. */
const RESIZE_QUIET_MS = 500;
const ZOOM_STEP = Math.SQRT2;

/**
 * Where a scene came from, which decides what happens when it is a Fit board of another size. One from this page is
 * refitted if no cell is lost, a stored one only if the window is no smaller, and one from outside never.
 */
export type Origin = 'page' | 'storage' | 'outside';

/** Fit, Classic, Infinite and Custom are the editor's ideas. This turns them into plain boards, and keeps Fit fitting. */
export class BoardPolicy {
  /** A Fit board that keeps a size other than the window's, and is shown whole, because refitting would harm it. */
  held = false;
  private resizing: GestureId | null = null;
  private measured = false;
  private sliderDown = false;
  private quietTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly editor: Editor) {}

  get isResizing(): boolean {
    return this.resizing !== null;
  }

  /** The whole cells that the room holds. */
  grid(cellPx = this.editor.settings.getState().cellSize): Size {
    const { width, height } = this.editor.viewport.room;
    const count = (px: number) => clamp(Math.floor(px / cellPx), 1, MAX_BOARD_SIDE);
    return { width: count(width), height: count(height) };
  }

  boardFor(kind: Exclude<LayoutKind, 'custom'>): Board {
    if (kind === 'fit') return { kind: 'bounded', ...this.grid(), wrap: this.editor.settings.getState().wrap };
    return kind === 'classic' ? CLASSIC_BOARD : PLANE;
  }

  /**
   * A room of no size is a stage that is hidden for now, and changes nothing.
   * A change that is `unasked`, as when a phone is turned, drops no cells.
   */
  setRoom(room: Size, unasked: boolean): void {
    const { editor } = this;
    if (room.width < CELL_PX.max || room.height < CELL_PX.max || sameSize(room, editor.viewport.room)) return;
    const isFirst = !this.measured;
    this.measured = true;
    editor.viewport.room = room;
    editor.viewport.refresh();
    if (!editor.ready) return;
    // A board made before the stage had a size was a guess, and so was the welcome on it.
    if (editor.untouched && (isFirst || (unasked && editor.outline.layout.kind === 'fit')))
      editor.attempt(editor.welcome());
    else if (isFirst || this.held) editor.attempt(this.adopt(editor.outline, 'storage'));
    else if (unasked) editor.attempt(this.adopt(editor.outline, 'page'));
    else this.refit();
  }

  setCellSize(cellPx: number): void {
    const { editor } = this;
    if (editor.outline.layout.kind === 'classic') return;
    editor.settings.setState({ cellSize: clamp(cellPx, CELL_PX.min, CELL_PX.max) });
    editor.viewport.zoomBy(editor.settings.getState().cellSize / editor.viewport.camera.scale);
    this.refit();
  }

  zoom(direction: 1 | -1): void {
    const { editor } = this;
    if (hasCamera(editor.ui.getState())) editor.viewport.zoomBy(ZOOM_STEP ** direction);
    else this.setCellSize(Math.round(editor.viewport.camera.scale) + direction);
  }

  /** While the slider is held, cells that fall off a Fit board come back when it grows again. */
  holdSlider(down: boolean): void {
    this.sliderDown = down;
    if (!down) this.endResize();
  }

  async choose(kind: LayoutKind, board: Board, browsing = false): Promise<void> {
    const { editor } = this;
    const { viewport } = editor;
    const layout = { kind, cellPx: editor.settings.getState().cellSize };
    const centre = kind === 'custom' && editor.outline.layout.kind !== 'custom';
    editor.frames.supersede();
    const outline = await editor.edit({
      kind: 'board',
      board,
      layout,
      focus: centreOf(viewport.visible),
      centre,
      browsing,
    });
    this.held = false;
    editor.patch({ selection: null });
    editor.showOutline(outline);
    if (board.kind === 'bounded') viewport.frame(boardRect(board), layout.cellPx);
  }

  get canWrap(): boolean {
    const { kind } = this.editor.outline.layout;
    return kind === 'fit' || kind === 'custom';
  }

  async toggleWrap(): Promise<void> {
    const { editor } = this;
    const { board } = editor.outline;
    if (board.kind === 'plane' || !this.canWrap) return;
    const toggled = { ...board, wrap: !board.wrap };
    editor.settings.setState({ wrap: toggled.wrap });
    editor.showOutline({ ...editor.outline, board: toggled });
    editor.say(toggled.wrap ? 'Edges wrap' : 'Edges are dead');
    editor.showOutline(await editor.edit({ kind: 'wrap', wrap: toggled.wrap }));
  }

  /** Replaces the board with a saved one, and shows it as it was saved or else whole. */
  async open(bytes: unknown, origin: Exclude<Origin, 'page'>, undoable: boolean): Promise<void> {
    const { editor } = this;
    const { outline, viewpoint, bounds } = await editor.client.call('open', bytes, undoable, origin === 'outside');
    editor.outdate();
    editor.surface.revealCanvas?.();
    editor.patch({ playing: false, selection: null, stamp: null, follow: false, stepPower: 0 });
    await this.adopt(outline, origin);
    if (viewpoint) editor.viewport.lookAt(viewpoint);
    else
      editor.viewport.fit(
        outline.board.kind === 'bounded' ? boardRect(outline.board) : bounds,
        editor.settings.getState().cellSize * 2,
      );
  }

  /** Takes on a scene that was not made for this window, and never crops it. */
  async adopt(outline: Outline, origin: Origin): Promise<void> {
    const { editor } = this;
    const { board, layout } = outline;
    const isFit = board.kind === 'bounded' && layout.kind === 'fit';
    if (isFit && origin === 'page' && sameSize(board, this.grid(layout.cellPx)))
      editor.settings.setState({ cellSize: layout.cellPx });
    const size = this.grid();
    this.held = isFit && !sameSize(board, size);
    if (
      isFit &&
      this.held &&
      !layout.ownSize &&
      (origin === 'page' || (size.width >= board.width && size.height >= board.height))
    ) {
      outline = await editor.client.call('resize', { size, cellPx: editor.settings.getState().cellSize });
      if (!sameSize(size, this.grid())) return this.adopt(outline, origin);
      this.held = outline.board.kind === 'bounded' && !sameSize(outline.board, size);
    }
    editor.frames.supersede();
    editor.showOutline(outline);
  }

  /** Cuts a Fit board to the room, as part of the resize in progress. */
  refit(): void {
    const { editor } = this;
    if (editor.outline.layout.kind !== 'fit') return;
    this.held = false;
    editor.viewport.refresh();
    this.resizing ??= editor.newGesture();
    const resize = { size: this.grid(), cellPx: editor.settings.getState().cellSize, gesture: this.resizing };
    editor.attempt(editor.client.call('resize', resize).then((outline) => editor.showOutline(outline)));
    clearTimeout(this.quietTimer);
    if (!this.sliderDown) this.quietTimer = setTimeout(() => this.endResize(), RESIZE_QUIET_MS);
  }

  endResize(): void {
    clearTimeout(this.quietTimer);
    if (this.resizing !== null) this.editor.endGesture(this.resizing, true);
    this.resizing = null;
  }
}
