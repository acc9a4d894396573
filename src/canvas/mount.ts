import type { Player } from '../editor/player.ts';
import type { ScreenHooks } from '../editor/services/services.ts';
import { messageOf } from '../life/errors.ts';
import { sameSize } from '../life/geometry/geometry.ts';
import { listenToPointers } from './input/pointer-input.ts';
import { ScreenRenderer } from './screen-renderer.ts';

/**
 * After a change of zoom, text size or full screen, the page may take several layouts to settle. A resize within this
 * time is put down to that change, and not to the person dragging the window.
 */
const DISPLAY_SETTLES_MS = 1000;

export interface CanvasMount {
  readonly canvas: HTMLCanvasElement;
  /** The element whose size decides a Fit board's grid. */
  readonly stage: HTMLElement;
  /** The part of the stage that the canvas may take. It is all of the stage unless a panel is open. */
  readonly view: HTMLElement;
  /** The instance's root element. Time stands still while none of it is on screen. */
  readonly root: HTMLElement;
  /** Whether the wheel belongs to this instance just now. */
  readonly isActive: () => boolean;
}

/** Calls back whenever the pixel ratio changes, as it does with the browser's zoom or on another monitor. */
function watchPixelRatio(changed: () => void, signal: AbortSignal): void {
  const again = () => {
    changed();
    watchPixelRatio(changed, signal);
  };
  window
    .matchMedia?.(`(resolution: ${window.devicePixelRatio}dppx)`)
    .addEventListener?.('change', again, { signal, once: true });
}

/**
 * Runs the canvas until the returned function is called. It asks for animation frames only while something is changing.
 */
export function mountCanvas({ canvas, stage, view, root, isActive }: CanvasMount, editor: Player): () => void {
  const lifetime = new AbortController();
  let renderer: ScreenRenderer | null = null;
  let frameRequest: number | null = null;
  let measured = false;
  let onScreen = true;
  let needsDrawing = true;
  let hasPicture = false;
  const displayNow = () => `${window.devicePixelRatio} ${getComputedStyle(root).fontSize}`;
  // If the window changed while the canvas was unmounted, that counts as a change of display, so that it crops no
  // cells.
  let display = displayNow();
  let displayChangedAt = editor.frames.picture ? performance.now() : -Infinity;

  const schedule = () => {
    frameRequest ??= requestAnimationFrame(onFrame);
  };
  const wake = () => {
    needsDrawing = true;
    schedule();
  };
  const draw = () => {
    // A stage that has never had a size is not asked for a context: test environments have neither.
    const context = measured && !renderer ? canvas.getContext('2d', { alpha: false }) : null;
    if (context) renderer = new ScreenRenderer(context, editor);
    renderer?.draw();
    editor.focus.publish();
    needsDrawing = false;
    hasPicture = editor.frames.picture !== null;
  };
  function onFrame(now: number): void {
    frameRequest = null;
    try {
      if (editor.tick(now, !onScreen)) schedule();
      // Off screen, the canvas is drawn only until it has a picture, so that it is never blank when scrolled to or
      // printed.
      if (needsDrawing && (onScreen || !hasPicture)) draw();
    } catch (error) {
      editor.messages.notify(`The board could not be drawn. ${messageOf(error)}`);
    }
  }
  const measure = () => {
    const stageSize = { width: stage.clientWidth, height: stage.clientHeight };
    const availableSize = { width: view.clientWidth, height: view.clientHeight };
    measured ||= stageSize.width > 0 && stageSize.height > 0;
    const previousDisplay = display;
    display = displayNow();
    if (display !== previousDisplay) displayChangedAt = performance.now();
    // Nobody drags the edge of a phone's window: it changes when the phone is turned, or a keyboard opens.
    const isPhone = window.matchMedia?.('(pointer: coarse)').matches;
    const resizedBy = isPhone || performance.now() < displayChangedAt + DISPLAY_SETTLES_MS ? 'display' : 'window';
    // Presenting leaves the stage size alone, since a board that grew to the full screen would lose cells on the way
    // back.
    const { presenting } = editor.ui.getState();
    if (availableSize.width > 0 && availableSize.height > 0)
      editor.viewport.setAvailableSize(presenting || !sameSize(availableSize, stageSize) ? availableSize : undefined);
    if (!presenting) editor.setStageSize(stageSize, resizedBy);
    wake();
  };
  const unsubscribe = editor.ui.subscribe((now, before) => {
    if (now.presenting !== before.presenting) displayChangedAt = performance.now();
  });

  Object.assign(editor.screenHooks, {
    wake,
    keepTicking: schedule,
    focusCanvas: () => canvas.focus({ preventScroll: true }),
  } satisfies Partial<ScreenHooks>);
  measure();
  listenToPointers(canvas, editor, isActive, lifetime.signal);
  watchPixelRatio(measure, lifetime.signal);
  // A lost context comes back blank, and the renderer's own canvases were lost with it, so a new renderer is made.
  const onContextRestored = () => {
    renderer = null;
    wake();
  };
  canvas.addEventListener('contextrestored', onContextRestored, { signal: lifetime.signal });
  window.addEventListener('beforeprint', draw, { signal: lifetime.signal });
  root.addEventListener('pointerenter', () => renderer?.restyle(), { signal: lifetime.signal });

  const sizes = typeof ResizeObserver === 'function' ? new ResizeObserver(measure) : null;
  for (const element of [stage, view]) sizes?.observe(element);
  const onVisibility = (entries: IntersectionObserverEntry[]) => {
    onScreen = entries.at(-1)?.isIntersecting ?? true;
    wake();
  };
  const visibility = typeof IntersectionObserver === 'function' ? new IntersectionObserver(onVisibility) : null;
  visibility?.observe(root);

  return () => {
    lifetime.abort();
    unsubscribe();
    sizes?.disconnect();
    visibility?.disconnect();
    if (frameRequest !== null) cancelAnimationFrame(frameRequest);
    editor.screenHooks.wake = () => {};
    editor.screenHooks.keepTicking = () => {};
  };
}
