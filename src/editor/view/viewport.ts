import type { Viewpoint } from '../../formats/stored/saved-board.ts';
import { clamp } from '../../life/bits.ts';
import { aimed, framing, MAX_SCALE, middleOf, toWorld, visibleRect, type Camera } from '../../life/geometry/camera.ts';
import type { Point, Rect, Size } from '../../life/geometry/geometry.ts';
import { boardRect } from '../../life/topology/board.ts';
import type { Editor } from '../editor.ts';
import { CLASSIC_BOARD, hasCamera } from '../state.ts';

/** Zooming out stops when a bounded board is this share of the stage. */
const SMALLEST_BOARD_SHARE = 0.3;

/** What part of the world the canvas shows. Fit and Classic boards fix it; on the others the user moves it. */
export class Viewport {
  camera: Camera = { x: 0, y: 0, scale: 12 };
  /** The space that the canvas may take, in CSS pixels. Until it is measured, that of a Classic board. */
  room: Size = { width: CLASSIC_BOARD.width * 12, height: CLASSIC_BOARD.height * 12 };
  /** The canvas: all of the room, except that it hugs a Classic board. */
  size: Size = this.room;

  constructor(private readonly editor: Editor) {}

  get viewpoint(): Viewpoint {
    return { ...toWorld(this.camera, middleOf(this.size)), scale: this.camera.scale };
  }

  get visible(): Rect {
    return visibleRect(this.camera, this.size, this.editor.outline.board);
  }

  /** Brings the camera in line with the room, the board and the cell size. */
  refresh(): void {
    const { editor, room, viewpoint } = this;
    const { board, layout } = editor.outline;
    this.size = room;
    if (board.kind === 'plane' || layout.kind === 'custom') return this.lookAt(viewpoint);
    const fitting = Math.min(room.width / board.width, room.height / board.height);
    const snapped = (scale: number) => (scale >= 8 ? Math.floor(scale) : scale);
    if (layout.kind === 'classic') {
      const scale = snapped(fitting);
      this.size = { width: board.width * scale, height: board.height * scale };
      this.moveTo({ x: 0, y: 0, scale });
    } else if (editor.boards.held) {
      this.moveTo(aimed(middleOf(board), middleOf(room), snapped(Math.min(fitting, layout.cellPx))));
    } else {
      this.moveTo({ x: 0, y: 0, scale: editor.settings.getState().cellSize });
    }
  }

  lookAt(viewpoint: Viewpoint): void {
    this.aim(viewpoint, middleOf(this.size), viewpoint.scale);
  }

  frame(rect: Rect, maxScale = MAX_SCALE): void {
    if (hasCamera(this.editor.ui.getState())) this.moveTo(framing(rect, this.size, maxScale));
  }

  /** Shows all of the pattern, or all of the board when there is none. */
  fit(bounds: Rect | null, maxScale?: number): void {
    const { board } = this.editor.outline;
    const { cellSize } = this.editor.settings.getState();
    if (bounds) this.frame(bounds, maxScale);
    else this.frame(board.kind === 'bounded' ? boardRect(board) : { x: 0, y: 0, width: 1, height: 1 }, cellSize);
  }

  zoomBy(factor: number, anchor = middleOf(this.size)): void {
    this.aim(toWorld(this.camera, anchor), anchor, this.camera.scale * factor);
  }

  /** Drags the world by some CSS pixels, which ends following. */
  panBy(dx: number, dy: number): void {
    this.editor.patch({ follow: false });
    this.aim(toWorld(this.camera, { x: 0, y: 0 }), { x: dx, y: dy }, this.camera.scale);
  }

  followTo(camera: Camera): void {
    this.camera = camera;
    this.editor.live.setState({ scale: camera.scale });
  }

  private aim(world: Point, anchor: Point, scale: number): void {
    const { editor, size } = this;
    const { board } = editor.outline;
    if (!hasCamera(editor.ui.getState())) return;
    if (board.kind === 'plane') return this.moveTo(aimed(world, anchor, scale));
    const farthest = SMALLEST_BOARD_SHARE * Math.min(size.width / board.width, size.height / board.height);
    const wanted = aimed(world, anchor, Math.max(scale, Math.min(1, farthest)));
    // The middle of the view stays on the board, so the board cannot be lost.
    const { x, y } = toWorld(wanted, middleOf(size));
    this.moveTo(aimed({ x: clamp(x, 0, board.width), y: clamp(y, 0, board.height) }, middleOf(size), wanted.scale));
  }

  private moveTo(camera: Camera): void {
    this.followTo(camera);
    this.editor.frames.want();
    this.editor.autosave.viewMoved();
  }
}
