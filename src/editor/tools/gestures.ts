import { cellAt } from '../../life/geometry/camera.ts';
import { contains, type Point } from '../../life/geometry/geometry.ts';
import { hexagonAt, rectBetween } from '../../life/geometry/hexagons.ts';
import type { Basics } from '../basics.ts';
import { canPan } from '../state.ts';
import type { Focus } from '../view/focus.ts';
import type { Viewport } from '../view/viewport.ts';
import type { Brush, Stroke } from './brush.ts';
import type { Selection } from './selection.ts';
import type { Stamping } from './stamping.ts';

/** Further out than this, one pixel of a stroke would be too many cells to aim. */
const SMALLEST_PAINTING_SCALE = 1 / 16;

/** Where the pointer is: in CSS pixels from the canvas's corner, and on which cell. */
export interface Spot {
  readonly position: Point;
  readonly cell: Point;
}

export interface Gesture {
  move(to: Spot, shift: boolean): void;
  /** One undo step. */
  commit(shift: boolean): void;
  /** Escape, a cancelled pointer or a second finger: it leaves no trace. */
  cancel(): void;
}

export type Button = 'main' | 'middle' | 'right';

const NOTHING: Gesture = { move() {}, commit() {}, cancel() {} };

/** Every cell on the way from one to another, with no gaps. */
function lineBetween(from: Point, to: Point, hexagonal: boolean): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy), hexagonal ? Math.abs(dx - dy) : 0, 1);
  return Array.from({ length: steps + 1 }, (_, i) => {
    const [x, y] = [(dx * i) / steps, (dy * i) / steps];
    // A little off the middle, so that a line along the sides of hexagons keeps to one side of them.
    const step = hexagonal ? hexagonAt({ x: x + 0.500001, y: y + 0.500003 }) : { x: Math.round(x), y: Math.round(y) };
    return { x: from.x + step.x, y: from.y + step.y };
  });
}

function paint(stroke: Stroke, focus: Pick<Focus, 'preview'>, first: Point, hexagonal: boolean): Gesture {
  let last = first;
  const drawPreview = () => {
    const cells = focus.preview?.cells ?? [];
    focus.preview = null;
    stroke.add(cells);
    last = cells.at(-1) ?? last;
  };
  return {
    move({ cell }, shift) {
      if (shift) return void (focus.preview = { cells: lineBetween(last, cell, hexagonal), state: stroke.state });
      drawPreview();
      if (cell.x !== last.x || cell.y !== last.y) stroke.add(lineBetween(last, cell, hexagonal).slice(1));
      last = cell;
    },
    commit: () => (drawPreview(), stroke.commit()),
    cancel: () => ((focus.preview = null), stroke.cancel()),
  };
}

function pan(viewport: Pick<Viewport, 'panBy'>, start: Point): Gesture {
  let last = start;
  return {
    ...NOTHING,
    move({ position }) {
      viewport.panBy(position.x - last.x, position.y - last.y);
      last = position;
    },
  };
}

/** The ghost follows the pointer and lands on release, so a finger can place it exactly. */
function stamp(stamping: Stamping, viewport: Pick<Viewport, 'shows'>, first: Point): Gesture {
  let at = first;
  return {
    ...NOTHING,
    move: ({ cell }) => void (at = cell),
    commit: (shift) => (viewport.shows(at) ? stamping.place(at, shift) : undefined),
  };
}

/** While a stamp is being aimed, a press only carries it. */
function aim(stamping: Stamping, first: Point): Gesture {
  stamping.park(first);
  return { ...NOTHING, move: ({ cell }) => stamping.park(cell) };
}

function marquee(selection: Selection, first: Point, hexagonal: boolean): Gesture {
  const before = selection.rect();
  let dragged = false;
  selection.set(null);
  return {
    move({ cell }) {
      dragged ||= cell.x !== first.x || cell.y !== first.y;
      if (dragged) selection.set(rectBetween(first, cell, hexagonal));
    },
    commit: () => selection.announce(),
    cancel: () => selection.set(before),
  };
}

function carry(selection: Selection, first: Point): Gesture {
  const drag = selection.beginDrag();
  return { ...drag, move: ({ cell }) => drag.to(cell.x - first.x, cell.y - first.y) };
}

interface Needs extends Basics {
  viewport: Viewport;
  focus: Focus;
  brush: Brush;
  selection: Selection;
  stamping: Stamping;
}

/** Decides what a press begins. */
export type BeginGesture = (position: Point, button: Button, isFinger: boolean) => Gesture;

export const createGestures =
  ({ viewport, focus, brush, selection, stamping, ui, messages }: Needs): BeginGesture =>
  (position, button, isFinger) => {
    const state = ui.getState();
    const { hexagonal } = state.info.rule;
    const cell = cellAt(viewport.camera, position);
    // A finger that lands beside the controls means to put them away.
    if (isFinger && state.panel?.kind === 'controls') return (ui.patch({ panel: null }), NOTHING);
    if (button === 'middle') return pan(viewport, position);
    if (state.stamp && button === 'right') return (ui.patch({ stamp: null }), NOTHING);
    if (state.stamp) return state.stamp.aiming ? aim(stamping, cell) : stamp(stamping, viewport, cell);
    if (button === 'main') {
      if (state.tool === 'pan') return pan(viewport, position);
      if (state.selection && contains(state.selection, cell)) return carry(selection, cell);
      if (state.tool === 'select') return marquee(selection, cell, hexagonal);
      // A finger cannot hover, so under the lens a tap asks about a cell instead of changing it.
      if (state.why && isFinger) return NOTHING;
    }
    if (viewport.camera.scale < SMALLEST_PAINTING_SCALE && canPan(state)) {
      messages.toast('Zoom in to paint');
      return pan(viewport, position);
    }
    selection.set(null);
    return paint(brush(cell, button === 'main' ? 'toggles' : 'erases'), focus, cell, hexagonal);
  };
