import { cellAt } from '../../life/geometry/camera.ts';
import { sameSize, type Cell, type Point } from '../../life/geometry/geometry.ts';
import type { BeginGesture, PointerButton, Gesture } from '../host/gesture.ts';
import type { SharedState } from '../state/shared-state.ts';
import type { Focus } from '../view/focus.ts';
import type { Frames } from '../view/frames.ts';
import type { Viewport } from '../view/viewport.ts';

/** A touch this soon after the pen was seen is taken for the hand that holds it. */
const PALM_MS = 500;
/** A press that strays no further than this is a click. */
const CLICK_PX = 6;

export interface PointerSample {
  readonly id: number;
  readonly kind: 'mouse' | 'pen' | 'touch';
  /** In CSS pixels from the canvas's corner. */
  readonly position: Point;
  readonly shift: boolean;
  readonly timeMs: number;
}

interface PointersDependencies extends SharedState {
  viewport: Viewport;
  focus: Pick<Focus, 'pointer'>;
  frames: Pick<Frames, 'stateAt'>;
  beginGesture: BeginGesture;
}

const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

/** Turns mouse, pen and fingers into one gesture at a time, or into a pinch. */
export function createPointers({ viewport, focus, frames, beginGesture, ui, screenHooks }: PointersDependencies) {
  const fingers = new Map<number, Point>();
  let active: { pointer: PointerSample; gesture: Gesture; click: Required<Cell> | null } | null = null;
  let penSeenAt = -Infinity;

  function finish(end: (gesture: Gesture) => void): void {
    const gesture = active?.gesture;
    active = null;
    if (gesture) end(gesture);
  }

  const cancel = () => finish((gesture) => gesture.cancel());

  // A change of the canvas's size ends the gesture, since another cell is now under the pointer and a stroke would leap
  // to it.
  let { size } = viewport;
  viewport.on('moved', () => {
    const hasResized = !sameSize(size, viewport.size);
    size = viewport.size;
    if (hasResized) finish((gesture) => gesture.commit(false));
  });

  /** Notes that a stylus is near. Any touch is then taken for a palm, even one that landed first. */
  function notePen({ kind, timeMs }: PointerSample): void {
    if (kind !== 'pen') return;
    penSeenAt = timeMs;
    fingers.clear();
    if (active?.pointer.kind === 'touch') cancel();
  }

  function pinch({ id, position: to }: PointerSample): void {
    const from = fingers.get(id);
    const other = [...fingers].find(([finger]) => finger !== id)?.[1];
    if (!from) return;
    fingers.set(id, to);
    if (!other || fingers.size > 2 || ui.getState().hostOverrides.restriction === 'none') return;
    viewport.zoomBy(distance(to, other) / distance(from, other), midpoint(from, other));
    viewport.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
  }

  return {
    cancel,
    /** Ends a press as if it had been let go. */
    release: () => finish((gesture) => gesture.commit(false)),
    isPressing: () => active !== null,

    down(pointer: PointerSample, button: PointerButton): void {
      const { id, kind, position, timeMs } = pointer;
      notePen(pointer);
      if (kind === 'touch' && (active?.pointer.kind === 'pen' || timeMs < penSeenAt + PALM_MS)) return;
      if (kind === 'touch') fingers.set(id, position);
      // A second finger turns the press into a pinch.
      if (kind === 'touch' && fingers.size > 1) {
        cancel();
        focus.pointer = null;
        return;
      }
      if (active) return;
      focus.pointer = position;
      const cell = cellAt(viewport.camera, position);
      const click = button === 'main' && viewport.shows(cell) ? { ...cell, state: frames.stateAt(cell) } : null;
      active = { pointer, click, gesture: beginGesture(position, button, kind === 'touch') };
    },

    /** `path` lists the positions that the pointer has passed since the last move. */
    move(pointer: PointerSample, path: readonly Point[] = [pointer.position]): void {
      notePen(pointer);
      pinch(pointer);
      const isIgnored = active ? active.pointer.id !== pointer.id : pointer.kind === 'touch';
      if (isIgnored) return;
      if (active && distance(active.pointer.position, pointer.position) > CLICK_PX) active.click = null;
      // A slight movement during a click on a figure must not pan it, which would take the camera from its script.
      const isClickOnFigure = active?.click && ui.getState().hostOverrides.restriction;
      if (!isClickOnFigure) {
        for (const position of path)
          active?.gesture.move({ position, cell: cellAt(viewport.camera, position) }, pointer.shift);
      }
      focus.pointer = pointer.position;
    },

    up(pointer: PointerSample): void {
      notePen(pointer);
      fingers.delete(pointer.id);
      if (active?.pointer.id !== pointer.id) return;
      const { click } = active;
      finish((gesture) => gesture.commit(pointer.shift));
      if (click) screenHooks.clicked(click);
      // Under the Why lens, the cell that a finger tapped stays explained after the finger has lifted.
      if (pointer.kind === 'touch' && !ui.getState().why) focus.pointer = null;
    },

    /** Called when the browser takes the pointer for itself, as it does to scroll. */
    lose({ id }: Pick<PointerSample, 'id'>): void {
      fingers.delete(id);
      if (active?.pointer.id === id) cancel();
      focus.pointer = null;
    },
  };
}
