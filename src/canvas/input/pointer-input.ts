import type { Editor } from '../../editor/editor.ts';
import { hasCamera } from '../../editor/state.ts';
import { beginGesture, type Gesture } from '../../editor/tools/gestures.ts';
import { clamp } from '../../life/bits.ts';
import type { Point } from '../../life/geometry/geometry.ts';

const BUTTONS = ['main', 'middle', 'right'] as const;
/** Wheel travel that doubles the zoom. A trackpad's pinch arrives as a wheel with Ctrl, in much smaller amounts. */
const WHEEL_PX_TO_DOUBLE = 240;
const PINCH_PX_TO_DOUBLE = 70;
const LINE_PX = 32;

const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));

/** Turns mouse, pen and finger into gestures, until `signal` aborts. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  editor: Editor,
  isActive: () => boolean,
  signal: AbortSignal,
): void {
  const { viewport } = editor;
  const fingers = new Map<number, Point>();
  let active: { pointerId: number; gesture: Gesture } | null = null;

  // Measured at every event, since the page may have scrolled or the canvas been scaled.
  const positionOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const stretch = (own: number, shown: number) => (shown > 0 && Math.abs(own - shown) > 1 ? own / shown : 1);
    return {
      x: (clientX - left) * stretch(viewport.size.width, width),
      y: (clientY - top) * stretch(viewport.size.height, height),
    };
  };
  const point = (position: Point | null) => {
    editor.pointer = position;
    editor.wake();
  };
  const finish = (end: (gesture: Gesture) => void) => {
    const gesture = active?.gesture;
    active = editor.pressing = null;
    if (gesture) end(gesture);
    editor.wake();
  };
  const cancel = () => finish((gesture) => gesture.cancel());

  const onDown = (event: PointerEvent) => {
    const position = positionOf(event);
    canvas.dataset.pointed = '';
    const touch = event.pointerType === 'touch';
    if (touch) fingers.set(event.pointerId, position);
    if (fingers.size > 1) return (cancel(), point(null));
    // A pen's eraser end is button 5.
    const button = event.button === 5 ? 'right' : BUTTONS[event.button];
    if (active || !button || !editor.ready) return;
    try {
      canvas.setPointerCapture(event.pointerId);
    } catch {
      // The pointer has gone already, or the event is synthetic. The gesture works without.
    }
    point(position);
    active = { pointerId: event.pointerId, gesture: beginGesture(editor, { position, button, touch }) };
    editor.pressing = { cancel };
  };

  const pinch = (pointerId: number, to: Point) => {
    const from = fingers.get(pointerId);
    const other = [...fingers].find(([id]) => id !== pointerId)?.[1];
    if (!from) return;
    fingers.set(pointerId, to);
    if (!other || fingers.size > 2) return;
    viewport.panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
    viewport.zoomBy(distance(to, other) / distance(from, other), midpoint(to, other));
  };

  const onMove = (event: PointerEvent) => {
    const position = positionOf(event);
    pinch(event.pointerId, position);
    if (active?.pointerId === event.pointerId) {
      const path = event.getCoalescedEvents?.() ?? [];
      for (const step of path.length > 0 ? path : [event]) active.gesture.move(positionOf(step), event.shiftKey);
    } else if (active || event.pointerType === 'touch') return;
    point(position);
  };

  const onUp = (event: PointerEvent) => {
    fingers.delete(event.pointerId);
    if (active?.pointerId !== event.pointerId) return;
    finish((gesture) => gesture.commit(event.shiftKey));
    // Under the lens, the cell that a finger asked about stays explained.
    if (event.pointerType === 'touch' && !editor.ui.getState().why) point(null);
  };

  const onCancel = (event: PointerEvent) => {
    fingers.delete(event.pointerId);
    if (active?.pointerId === event.pointerId) cancel();
    point(null);
  };

  const onWheel = (event: WheelEvent) => {
    if (!isActive() || !hasCamera(editor.ui.getState())) return;
    event.preventDefault();
    const travel = event.deltaY * (event.deltaMode === 0 ? 1 : LINE_PX);
    viewport.zoomBy(
      2 ** clamp(-travel / (event.ctrlKey ? PINCH_PX_TO_DOUBLE : WHEEL_PX_TO_DOUBLE), -2, 2),
      positionOf(event),
    );
  };

  const options = { signal };
  canvas.addEventListener('pointerdown', onDown, options);
  canvas.addEventListener('pointermove', onMove, options);
  canvas.addEventListener('pointerup', onUp, options);
  canvas.addEventListener('pointercancel', onCancel, options);
  canvas.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && point(null), options);
  canvas.addEventListener('blur', () => delete canvas.dataset.pointed, options);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  // The middle button would otherwise start the browser's own scrolling.
  canvas.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault(), options);
  // Chromium takes a quick stroke for a fling, and would swallow the tap that follows it.
  canvas.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  canvas.addEventListener('wheel', onWheel, { signal, passive: false });
}
