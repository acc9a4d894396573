import { cellAt } from '../../life/geometry/camera.ts';
import { contains, rectAround, type Point } from '../../life/geometry/geometry.ts';
import type { Editor } from '../editor.ts';
import { hasCamera } from '../state.ts';
import { announceSelection, carry, select } from './selection.ts';
import { placeStamp } from './stamping.ts';

/** Further out than this, one pixel of a stroke would be too many cells to aim. */
const SMALLEST_PAINTING_SCALE = 1 / 16;

/** Positions are CSS pixels from the canvas's corner. */
export interface Gesture {
  move(position: Point, shift: boolean): void;
  /** One undo step. */
  commit(shift: boolean): void;
  /** Escape, a cancelled pointer or a second finger: it leaves no trace. */
  cancel(): void;
}

export interface Press {
  readonly position: Point;
  readonly button: 'main' | 'middle' | 'right';
  readonly touch: boolean;
}

/** Every cell on the way from one to another, with no gaps. */
function lineBetween(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
  return Array.from({ length: steps + 1 }, (_, i) => ({
    x: from.x + Math.round((dx * i) / steps),
    y: from.y + Math.round((dy * i) / steps),
  }));
}

/** Gives one state to the cells it is shown. It writes and never toggles, so going back over it is harmless. */
export function beginStroke(
  editor: Editor,
  alive: boolean,
): { add(cells: readonly Point[]): void } & Pick<Gesture, 'commit' | 'cancel'> {
  const gesture = editor.newGesture();
  const drawn: Point[] = [];
  // Following would move the cells under the brush.
  editor.patch({ follow: false });
  return {
    add(wanted) {
      const { visible } = editor.viewport;
      const cells = wanted.filter((cell) => contains(visible, cell));
      if (cells.length === 0) return;
      for (const cell of cells) drawn.push(cell);
      editor.frames.write(cells, alive);
      editor.attempt(editor.edit({ kind: 'paint', cells, alive }, gesture));
    },
    commit() {
      editor.autosave.noteStroke(drawn, alive);
      editor.endGesture(gesture, true);
    },
    cancel: () => editor.endGesture(gesture, false),
  };
}

function paint(editor: Editor, first: Point, alive: boolean): Gesture {
  const stroke = beginStroke(editor, alive);
  let last = first;
  stroke.add([first]);
  const endPreview = (keep: boolean) => {
    const cells = editor.preview?.cells;
    editor.preview = null;
    if (!cells || !keep) return;
    stroke.add(cells);
    last = cells[cells.length - 1];
  };
  return {
    move(position, shift) {
      const cell = cellAt(editor.viewport.camera, position);
      if (shift) return void (editor.preview = { cells: lineBetween(last, cell), alive });
      endPreview(true);
      if (cell.x !== last.x || cell.y !== last.y) stroke.add(lineBetween(last, cell).slice(1));
      last = cell;
    },
    commit(shift) {
      endPreview(true);
      stroke.commit(shift);
    },
    cancel() {
      endPreview(false);
      stroke.cancel();
    },
  };
}

const NOTHING: Gesture = { move() {}, commit() {}, cancel() {} };

function pan(editor: Editor, start: Point): Gesture {
  let last = start;
  return {
    ...NOTHING,
    move(position) {
      editor.viewport.panBy(position.x - last.x, position.y - last.y);
      last = position;
    },
  };
}

/** The ghost follows the pointer and lands on release, so a finger can place it exactly. */
function stamp(editor: Editor, first: Point): Gesture {
  let cell = first;
  return {
    ...NOTHING,
    move: (position) => void (cell = cellAt(editor.viewport.camera, position)),
    commit(shift) {
      if (contains(editor.viewport.visible, cell)) placeStamp(editor, cell, shift);
    },
  };
}

function marquee(editor: Editor, first: Point): Gesture {
  const before = editor.ui.getState().selection;
  let dragged = false;
  select(editor, null);
  return {
    move(position) {
      const cell = cellAt(editor.viewport.camera, position);
      dragged ||= cell.x !== first.x || cell.y !== first.y;
      if (dragged) select(editor, rectAround([first, cell]));
    },
    commit: () => announceSelection(editor),
    cancel: () => select(editor, before),
  };
}

function dragSelection(editor: Editor, first: Point): Gesture {
  const start = editor.ui.getState().selection;
  const gesture = editor.newGesture();
  return {
    move(position) {
      const cell = cellAt(editor.viewport.camera, position);
      if (start)
        carry(editor, { ...start, x: start.x + cell.x - first.x, y: start.y + cell.y - first.y }, undefined, gesture);
    },
    commit: () => editor.endGesture(gesture, true),
    cancel() {
      editor.endGesture(gesture, false);
      select(editor, start);
    },
  };
}

export function beginGesture(editor: Editor, { position, button, touch }: Press): Gesture {
  const state = editor.ui.getState();
  const { camera, visible } = editor.viewport;
  const cell = cellAt(camera, position);
  if (button === 'middle') return pan(editor, position);
  if (state.stamp && button === 'right') return (editor.patch({ stamp: null }), NOTHING);
  if (state.stamp) return stamp(editor, cell);
  if (button === 'main') {
    if (state.tool === 'pan') return pan(editor, position);
    if (state.selection && contains(state.selection, cell)) return dragSelection(editor, cell);
    if (state.tool === 'select') return marquee(editor, cell);
    // A finger cannot hover, so under the lens a tap asks about a cell instead of changing it.
    if (state.why && touch) return NOTHING;
  }
  if (camera.scale < SMALLEST_PAINTING_SCALE && hasCamera(state)) {
    editor.toast('Zoom in to paint');
    return pan(editor, position);
  }
  select(editor, null);
  return paint(editor, cell, button === 'main' && !(contains(visible, cell) && editor.frames.isAlive(cell)));
}
