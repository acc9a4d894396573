import { cellAt } from '../../life/geometry/camera.ts';
import { contains, type Point } from '../../life/geometry/geometry.ts';
import { Emitter } from '../state/emitter.ts';
import type { LiveStore } from '../state/live-state.ts';
import type { Viewport } from './viewport.ts';

/** Where a person is pointing. The tools write it, and the overlays draw it. */
export class Focus {
  private readonly events = new Emitter<{ published: [] }>();
  readonly on = this.events.on;
  /** The pointer's position, in CSS pixels from the canvas's corner. */
  pointer: Point | null = null;
  /** The keyboard cursor's cell. */
  cursor: Point | null = null;
  /** The straight line that is previewed while Shift is held, and is not painted yet. */
  preview: { cells: readonly Point[]; state: number } | null = null;

  constructor(
    private readonly viewport: Viewport,
    private readonly live: LiveStore,
  ) {}

  /** The cell under the pointer, or else the keyboard cursor. */
  get cell(): Point | null {
    const cell = this.pointer ? cellAt(this.viewport.camera, this.pointer) : this.cursor;
    return cell && contains(this.viewport.visible, cell) ? cell : null;
  }

  /**
   * Copies the cell into the live store. The canvas calls this after each drawing, so that text about the cell keeps
   * up.
   */
  publish(): void {
    const { cell, live } = this;
    const before = live.getState().focus;
    if (cell?.x !== before?.x || cell?.y !== before?.y) live.setState({ focus: cell });
    this.events.emit('published');
  }
}
