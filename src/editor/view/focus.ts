import type { Mark } from '../../life/annotations.ts';
import { cellAt } from '../../life/geometry/camera.ts';
import { contains, type Point } from '../../life/geometry/geometry.ts';
import type { LiveStore, UiStore } from '../state.ts';
import type { Explainer } from './explainer.ts';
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
  /** The chosen mark as it is being dragged, or one that is being drawn. */
  draft: Mark | null = null;
  /** Once it has been fetched. */
  explainer?: Explainer;

  constructor(
    private readonly viewport: Viewport,
    private readonly frames: Pick<Frames, 'picture' | 'version'>,
    private readonly ui: UiStore,
    private readonly live: LiveStore,
  ) {}

  /** The cell under the pointer, or else the keyboard cursor. */
  get cell(): Point | null {
    const cell = this.pointer ? cellAt(this.viewport.camera, this.pointer) : this.cursor;
    return cell && contains(this.viewport.visible, cell) ? cell : null;
  }

  async fetchExplainer(): Promise<Explainer> {
    const made = this.explainer ?? new (await import('./explainer.ts')).Explainer(this.frames, this.ui);
    return (this.explainer ??= made);
  }

  /** Publishes the cell, and its fate if the lens is on. */
  publish(): void {
    const { cell, live } = this;
    const { focus, explanation: before } = live.getState();
    if (cell?.x !== focus?.x || cell?.y !== focus?.y) live.setState({ focus: cell });
    const explanation = (cell && this.ui.getState().why && this.explainer?.explain(cell, this.viewport.camera)) || null;
    if (explanation !== before) live.setState({ explanation });
  }
}
