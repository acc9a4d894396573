import { explainFate } from '../../analysis/fate.ts';
import { cellAt, toStage } from '../../life/geometry/camera.ts';
import { contains, type Point } from '../../life/geometry/geometry.ts';
import type { LiveStore, UiStore } from '../state.ts';
import type { Frames } from './frames.ts';
import type { Viewport } from './viewport.ts';

/** Where a person is pointing. The tools write it, and the overlays draw it. */
export class Focus {
  /** In CSS pixels from the canvas's corner. */
  pointer: Point | null = null;
  /** The keyboard cursor's cell. */
  cursor: Point | null = null;
  /** A straight line that is not yet drawn. */
  preview: { cells: readonly Point[]; state: number } | null = null;

  constructor(
    private readonly viewport: Viewport,
    private readonly frames: Pick<Frames, 'codeAt'>,
    private readonly ui: UiStore,
    private readonly live: LiveStore,
  ) {}

  /** The cell under the pointer, or else the keyboard cursor. */
  get cell(): Point | null {
    const cell = this.pointer ? cellAt(this.viewport.camera, this.pointer) : this.cursor;
    return cell && contains(this.viewport.visible, cell) ? cell : null;
  }

  /** Publishes the cell, and its fate if the lens is on. */
  publish(): void {
    const { cell, live } = this;
    const { camera } = this.viewport;
    const { why, info } = this.ui.getState();
    const { focus, explanation } = live.getState();
    if (cell?.x !== focus?.x || cell?.y !== focus?.y) live.setState({ focus: cell });
    if (cell && why) {
      const text = camera.scale < 1 ? 'Zoom in to see single cells' : explainFate(this.frames.codeAt(cell), info.rule);
      live.setState({
        explanation: { text, at: toStage(camera, { x: cell.x - 1, y: cell.y - 1, width: 3, height: 3 }) },
      });
    } else if (explanation) live.setState({ explanation: null });
  }
}
