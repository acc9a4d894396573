import type { PointerButton } from '../../editor/host/gesture.ts';
import type { Player } from '../../editor/player.ts';
import type { PointerSample } from '../../editor/tools/pointers.ts';
import type { Point } from '../../life/geometry/geometry.ts';

/** A pen's eraser end is button 5. */
const BUTTONS: Readonly<Record<number, PointerButton | undefined>> = { 0: 'main', 1: 'middle', 2: 'right', 5: 'right' };

/** Passes the canvas's pointer and wheel events to the editor, until `signal` aborts. */
export function listenToPointers(
  canvas: HTMLCanvasElement,
  {
    pointers,
    wheel,
    viewport,
    focus,
    screenHooks,
    isOpen,
    ui,
  }: Pick<Player, 'pointers' | 'wheel' | 'viewport' | 'focus' | 'screenHooks' | 'isOpen' | 'ui'>,
  isActive: () => boolean,
  signal: AbortSignal,
): void {
  // The canvas is measured at every event, since the page may have scrolled or a CSS transform may have scaled it.
  const positionOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const stretch = (own: number, shown: number) => (shown > 0 && Math.abs(own - shown) > 1 ? own / shown : 1);
    return {
      x: (clientX - left) * stretch(viewport.size.width, width),
      y: (clientY - top) * stretch(viewport.size.height, height),
    };
  };
  const sampleOf = (event: PointerEvent): PointerSample => ({
    id: event.pointerId,
    kind: event.pointerType === 'touch' || event.pointerType === 'pen' ? event.pointerType : 'mouse',
    position: positionOf(event),
    shift: event.shiftKey,
    timeMs: event.timeStamp,
  });
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    handle: (event: HTMLElementEventMap[Type]) => unknown,
  ) => {
    const listener = (event: HTMLElementEventMap[Type]) => {
      handle(event);
      canvas.toggleAttribute('data-pressing', pointers.isPressing());
      screenHooks.wake();
    };
    canvas.addEventListener(type, listener, { signal, passive: false });
  };

  on('pointerdown', (event) => {
    // Ctrl with a click is how a Mac asks for the right button.
    const button = event.button === 0 && event.ctrlKey ? 'right' : BUTTONS[event.button];
    canvas.dataset.pointed = '';
    if (!button || !isOpen()) return;
    try {
      canvas.setPointerCapture(event.pointerId);
    } catch {
      // The pointer has gone already, or the event is synthetic. The gesture works without capture.
    }
    pointers.down(sampleOf(event), button);
  });
  on('pointermove', (event) => {
    const path = event.getCoalescedEvents?.() ?? [];
    pointers.move(sampleOf(event), path.length > 0 ? path.map(positionOf) : undefined);
  });
  on('pointerup', (event) => pointers.up(sampleOf(event)));
  on('pointercancel', (event) => pointers.lose(sampleOf(event)));
  on('pointerleave', (event) => {
    if (event.pointerType !== 'touch') focus.pointer = null;
  });
  on('blur', () => {
    delete canvas.dataset.pointed;
  });
  const restriction = () => ui.getState().hostOverrides.restriction;
  on('contextmenu', (event) => {
    if (!restriction()) event.preventDefault();
  });
  // The middle button would otherwise start the browser's own scrolling.
  on('mousedown', (event) => {
    if (event.button === 1 && restriction() !== 'none') event.preventDefault();
  });
  // Chromium takes a quick stroke for a fling, and would swallow the tap that follows it.
  on('touchmove', (event) => {
    const isOurs = !restriction() || (restriction() === 'view' && event.targetTouches.length > 1);
    if (isOurs && event.cancelable) event.preventDefault();
  });
  on('wheel', (event) => {
    const { deltaMode, deltaX: dx, deltaY: dy, ctrlKey: ctrl, timeStamp: timeMs } = event;
    if (!isActive() && !restriction()) return;
    const isHandled = wheel({ position: positionOf(event), dx, dy, inLines: deltaMode !== 0, ctrl, timeMs });
    if (isHandled) event.preventDefault();
  });
}
