import type { Player } from '../editor/player.ts';
import type { ScreenHooks } from '../editor/services/services.ts';
import { messageOf } from '../life/errors.ts';
import { sameSize } from '../life/geometry/geometry.ts';
import { listenToPointers } from './input/pointer-input.ts';
import { Renderer } from './renderer.ts';

/** After a change of zoom or text size, or on leaving the full screen, the page may take more than one layout to follow. */
const DISPLAY_SETTLES_MS = 1000;

export interface CanvasMount {
  readonly canvas: HTMLCanvasElement;
  /** The element that a Fit board is cut to. */
  readonly stage: HTMLElement;
  /** The part of it that the canvas takes: all, but for a panel. */
  readonly view: HTMLElement;
  /** The whole instance, which rests while none of it is on screen. */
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

/** Runs the canvas until the returned function is called. The loop turns only while something is happening. */
export function mountCanvas({ canvas, stage, view, root, isActive }: CanvasMount, editor: Player): () => void {
  const lifetime = new AbortController();
  let renderer: Renderer | null = null;
  let request: number | null = null;
  let measured = false;
  let onScreen = true;
  let stale = true;
  let hasPicture = false;
  const displayNow = () => `${window.devicePixelRatio} ${getComputedStyle(root).fontSize}`;
  // The window may have changed while the canvas was away, and that must cost no cell.
  let display = displayNow();
  let displayChangedAt = editor.frames.picture ? performance.now() : -Infinity;

  const schedule = () => void (request ??= requestAnimationFrame(onFrame));
  const wake = () => {
    stale = true;
    schedule();
  };
  const draw = () => {
    // A stage that has never had a size is not asked for a context: test environments have neither.
    const context = measured && !renderer ? canvas.getContext('2d', { alpha: false }) : null;
    if (context) {
      renderer = new Renderer(context, editor);
      editor.screenHooks.renderer = renderer;
    }
    renderer?.draw();
    editor.focus.publish();
    stale = false;
    hasPicture = editor.frames.picture !== null;
  };
  function onFrame(now: number): void {
    request = null;
    try {
      if (editor.tick(now, !onScreen)) schedule();
      // Off screen it draws only until it has something to show, so that it is never scrolled to or printed blank.
      if (stale && (onScreen || !hasPicture)) draw();
    } catch (error) {
      editor.messages.notify(`The board could not be drawn. ${messageOf(error)}`);
    }
  }
  const measure = () => {
    const [stageSize, space] = [stage, view].map(({ clientWidth: width, clientHeight: height }) => ({ width, height }));
    measured ||= stageSize.width > 0 && stageSize.height > 0;
    if (display !== (display = displayNow())) displayChangedAt = performance.now();
    // Nobody drags the edge of a phone's window: it changes when the phone is turned, or a keyboard opens.
    const isPhone = window.matchMedia?.('(pointer: coarse)').matches;
    const by = isPhone || performance.now() < displayChangedAt + DISPLAY_SETTLES_MS ? 'display' : 'window';
    // A board that grew to the full screen would lose cells on the way back.
    const { presenting } = editor.ui.getState();
    if (space.width > 0 && space.height > 0)
      editor.viewport.setAvailableSize(presenting || !sameSize(space, stageSize) ? space : undefined);
    if (!presenting) editor.setStageSize(stageSize, by);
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
  // A context comes back blank, and the renderer's own canvases were lost with it.
  canvas.addEventListener('contextrestored', () => ((renderer = null), wake()), { signal: lifetime.signal });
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
    if (request !== null) cancelAnimationFrame(request);
    editor.screenHooks.wake = editor.screenHooks.keepTicking = () => {};
  };
}
