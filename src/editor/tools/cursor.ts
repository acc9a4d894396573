import { countNeighbours, explainFate, neighboursText } from '../../analysis/fate.ts';
import { cellAt, toStage } from '../../life/geometry/camera.ts';
import { centreOf, contains, rectAround, type Point } from '../../life/geometry/geometry.ts';
import { nearestOnBoard } from '../../life/topology/board.ts';
import type { Editor } from '../editor.ts';
import { CELL_PX } from '../settings.ts';
import { beginStroke } from './gestures.ts';
import { announceSelection, select } from './selection.ts';
import { placeStamp } from './stamping.ts';

/** The cell that the user is pointing at, by pointer or else by keyboard. */
export function focusedCell({ pointer, cursor, viewport }: Editor): Point | null {
  const cell = pointer ? cellAt(viewport.camera, pointer) : cursor;
  return cell && contains(viewport.visible, cell) ? cell : null;
}

/** Publishes the focused cell, and its fate if the lens is on. */
export function refreshFocus(editor: Editor): void {
  const { camera } = editor.viewport;
  const cell = focusedCell(editor);
  const { focus, explanation } = editor.live.getState();
  if (cell?.x !== focus?.x || cell?.y !== focus?.y) editor.live.setState({ focus: cell });
  if (cell && editor.ui.getState().why) {
    const text =
      camera.scale < 1 ? 'Zoom in to see single cells' : explainFate(editor.frames.codeAt(cell), editor.outline.rule);
    editor.live.setState({
      explanation: { text, at: toStage(camera, { x: cell.x - 1, y: cell.y - 1, width: 3, height: 3 }) },
    });
  } else if (explanation) editor.live.setState({ explanation: null });
}

/** Painting without a pointer: a cursor on one cell, which says what is under it. */
export class KeyboardCursor {
  /** The line or rectangle that Shift and the arrows are making. */
  private stroke: ReturnType<typeof beginStroke> | null = null;
  private anchor: Point | null = null;

  constructor(private readonly editor: Editor) {}

  enter(): void {
    const { editor } = this;
    const { viewport } = editor;
    if (viewport.camera.scale < CELL_PX.min)
      viewport.zoomBy(editor.settings.getState().cellSize / viewport.camera.scale);
    editor.pointer = null;
    editor.cursor = centreOf(viewport.visible);
    editor.patch({ keyboardMode: true });
    editor.surface.focusCanvas?.();
    editor.say(
      `Keyboard drawing. Arrows move, Enter toggles, Shift and arrows draw, Escape leaves. ${this.description()}`,
    );
  }

  leave(): void {
    this.endStroke();
    this.editor.cursor = null;
    this.editor.patch({ keyboardMode: false });
    this.editor.say('Left keyboard drawing');
  }

  move(dx: number, dy: number, extend: boolean): void {
    const { editor } = this;
    const { viewport } = editor;
    const { board } = editor.outline;
    const from =
      editor.cursor && contains(viewport.visible, editor.cursor) ? editor.cursor : centreOf(viewport.visible);
    const to = nearestOnBoard({ x: from.x + dx, y: from.y + dy }, board);
    editor.pointer = null;
    editor.cursor = to;
    this.keepInView(to);
    if (!extend) this.endStroke();
    else if (editor.ui.getState().tool === 'select') {
      select(editor, rectAround([(this.anchor ??= from), to]));
      return announceSelection(editor);
    } else (this.stroke ??= beginStroke(editor, true)).add([from, to]);
    editor.say(this.description());
    editor.wake();
  }

  /** Toggles the cell, or stamps on it. */
  press(keepArmed: boolean): void {
    const { editor } = this;
    const { cursor } = editor;
    this.endStroke();
    if (!cursor) return;
    if (editor.ui.getState().stamp) return placeStamp(editor, cursor, keepArmed);
    const stroke = beginStroke(editor, !editor.frames.isAlive(cursor));
    stroke.add([cursor]);
    stroke.commit(false);
    editor.say(this.description());
  }

  /** Letting go of Shift ends the line, which is one undo step. */
  endStroke(): void {
    this.stroke?.commit(false);
    this.stroke = this.anchor = null;
  }

  private description(): string {
    const { cursor, frames, outline, ui } = this.editor;
    if (!cursor) return '';
    const code = frames.codeAt(cursor);
    const around = ui.getState().why
      ? explainFate(code, outline.rule)
      : neighboursText(countNeighbours(code, outline.rule));
    return `Column ${cursor.x}, row ${cursor.y}: ${frames.isAlive(cursor) ? 'alive' : 'dead'}, ${around}`;
  }

  private keepInView(cell: Point): void {
    const { viewport } = this.editor;
    const around = toStage(viewport.camera, { x: cell.x - 3, y: cell.y - 3, width: 7, height: 7 });
    const shift = (start: number, length: number, side: number) =>
      Math.max(0, -start) - Math.max(0, start + length - side);
    const [dx, dy] = [
      shift(around.x, around.width, viewport.size.width),
      shift(around.y, around.height, viewport.size.height),
    ];
    if (dx !== 0 || dy !== 0) viewport.panBy(dx, dy);
  }
}
