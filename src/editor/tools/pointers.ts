import { cellAt } from '../../life/geometry/camera.ts';
import { sameSize, type Point } from '../../life/geometry/geometry.ts';
import type { Basics } from '../basics.ts';
import type { Focus } from '../view/focus.ts';
import type { Viewport } from '../view/viewport.ts';
import type { BeginGesture, Button, Gesture } from './gestures.ts';

/** A touch this soon after the pen was seen is taken for the hand that holds it. */
const PALM_MS = 500;

export interface PointerSample {
  readonly id: number;
  readonly kind: 'mouse' | 'pen' | 'touch';
  /** In CSS pixels from the canvas's corner. */
  readonly position: Point;
  readonly shift: boolean;
  readonly timeMs: number;
}

interface Needs extends Basics {
  viewport: Viewport;
  focus: Pick<Focus, 'pointer'>;
  beginGesture: BeginGesture;
}

const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

/** Turns mouse, pen and fingers into one gesture at a time, or into a pinch. */
export function createPointers({ viewport, focus, beginGesture, ui }: Needs) {
  const fingers = new Map<number, Point>();
  let active: { pointer: PointerSample; gesture: Gesture } | null = null;
  let penSeenAt = -Infinity;

  function finish(end: (gesture: Gesture) => void): void {
    const gesture = active?.gesture;
    active = null;
    if (gesture) end(gesture);
  }

  const cancel = () => finish((gesture) => gesture.cancel());

  // When the canvas changes size, another cell is under the pointer, and a stroke would leap to it.
  let { size } = viewport;
  viewport.on('moved', () => sameSize(size, (size = viewport.size)) || finish((gesture) => gesture.commit(false)));

  /** Whatever touches the glass while a pen is near is a palm, even if it landed first. */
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
    if (!other || fingers.size > 2) return;
    viewport.zoomBy(distance(to, other) / distance(from, other), midpoint(from, other));
    viewport.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
  }

  return {
    cancel,
    isPressing: () => active !== null,

    down(pointer: PointerSample, button: Button): void {
      const { id, kind, position, timeMs } = pointer;
      notePen(pointer);
      if (kind === 'touch' && (active?.pointer.kind === 'pen' || timeMs < penSeenAt + PALM_MS)) return;
      if (kind === 'touch' && fingers.set(id, position).size > 1) return (cancel(), void (focus.pointer = null));
      if (active) return;
      focus.pointer = position;
      active = { pointer, gesture: beginGesture(position, button, kind === 'touch') };
    },

    /** `path` has the places passed since the last move. */
    move(pointer: PointerSample, path: readonly Point[] = [pointer.position]): void {
      notePen(pointer);
      pinch(pointer);
      if (active ? active.pointer.id !== pointer.id : pointer.kind === 'touch') return;
      for (const position of path)
        active?.gesture.move({ position, cell: cellAt(viewport.camera, position) }, pointer.shift);
      focus.pointer = pointer.position;
    },

    up(pointer: PointerSample): void {
      notePen(pointer);
      fingers.delete(pointer.id);
      if (active?.pointer.id !== pointer.id) return;
      finish((gesture) => gesture.commit(pointer.shift));
      // Under the lens, the cell that a finger asked about stays explained.
      if (pointer.kind === 'touch' && !ui.getState().why) focus.pointer = null;
    },

    /** The browser has taken the pointer for itself. */
    lose({ id }: Pick<PointerSample, 'id'>): void {
      fingers.delete(id);
      if (active?.pointer.id === id) cancel();
      focus.pointer = null;
    },
  };
}
