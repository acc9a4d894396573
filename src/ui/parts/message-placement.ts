// Moves the messages over the board to where they cover no control, menu or forecast.
import { clamp } from '../../life/bits.ts';
import { grow, intersect, type Point, type Rect } from '../../life/geometry/geometry.ts';

const GAP_PX = 8;
/** The selector for everything over the board that is there to be read or pressed. */
const OBSTACLES = [
  '.lc-view > :not(.lc-canvas, .lc-focus-hint, .lc-position, .lc-hidden)',
  '.lc-presenter > div',
  '.lc-menu',
].join();

function rectOf(element: Element): Rect {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

function sharedArea(a: Rect, b: Rect): number {
  const { width, height } = intersect(a, b);
  return Math.max(0, width) * Math.max(0, height);
}

const coveredBy = (place: Rect, obstacles: readonly Rect[]) =>
  obstacles.reduce((sum, obstacle) => sum + sharedArea(place, obstacle), 0);

/** The place within `bounds` that covers the least of the obstacles, and of those the nearest to the `wanted` one. */
function clearestPlace(wanted: Rect, bounds: Rect, obstacles: readonly Rect[]): Point {
  // A best place is the wanted one, or lies along an edge of an obstacle or of the bounds.
  const candidatesAlong = (axis: 'x' | 'y', side: 'width' | 'height') => {
    const edges = obstacles.flatMap((obstacle) => [obstacle[axis] - wanted[side], obstacle[axis] + obstacle[side]]);
    const last = Math.max(bounds[axis], bounds[axis] + bounds[side] - wanted[side]);
    return [wanted[axis], ...edges, bounds[axis], last].map((stop) => clamp(stop, bounds[axis], last));
  };
  const candidates = candidatesAlong('x', 'width').flatMap((x) =>
    candidatesAlong('y', 'height').map((y) => ({
      x,
      y,
      covered: Math.round(coveredBy({ ...wanted, x, y }, obstacles)),
      distance: Math.hypot(x - wanted.x, y - wanted.y),
    })),
  );
  const [{ x, y }] = candidates.sort((a, b) => a.covered - b.covered || a.distance - b.distance);
  return { x, y };
}

/**
 * Keeps the children of `layer` clear of the obstacles, until the returned function is called. `layer` covers the part
 * of the stage that no panel does, and the style sheet gives each child its usual position.
 */
export function keepClearOfControls(layer: HTMLElement): () => void {
  const root = layer.closest('.lc-box') ?? layer;
  const shifts = new WeakMap<Element, Point>();
  let frameRequest: number | null = null;

  function place(): void {
    frameRequest = null;
    const messages = [...layer.children].filter((child) => child instanceof HTMLElement && child.offsetHeight > 0);
    if (messages.length === 0) return;
    const stage = rectOf(layer);
    const bounds = grow(stage, -GAP_PX);
    const obstacles = [...root.querySelectorAll(OBSTACLES)]
      .map(rectOf)
      .filter(({ width, height }) => width > 0 && height > 0)
      .map((rect) => grow(rect, GAP_PX / 2));
    for (const message of messages as HTMLElement[]) {
      const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = message;
      const usual = { x: stage.x + offsetLeft, y: stage.y + offsetTop, width, height };
      const shift = shifts.get(message) ?? { x: 0, y: 0 };
      const current = { ...usual, x: usual.x + shift.x, y: usual.y + shift.y };
      // A message that is clear stays where it is, so that its button does not move away from the pointer.
      const stays = coveredBy(current, obstacles) === 0 && sharedArea(current, stage) >= width * height - 1;
      const { x, y } = stays ? current : clearestPlace(usual, bounds, obstacles);
      shifts.set(message, { x: x - usual.x, y: y - usual.y });
      const transform = `translate(${Math.round(x - usual.x)}px, ${Math.round(y - usual.y)}px)`;
      if (message.style.transform !== transform) message.style.transform = transform;
      message.toggleAttribute('data-in-the-way', coveredBy({ x, y, width, height }, obstacles) >= 1);
      obstacles.push(grow({ x, y, width, height }, GAP_PX / 2));
    }
  }

  const placeSoon = () => {
    frameRequest ??= requestAnimationFrame(place);
  };
  // A toast that has faded stays in the DOM. It does not count, so that it costs a running board no layout.
  const hasMessage = () => layer.querySelector('.lc-notice, .lc-toast:not([hidden])') !== null;
  const mutationObserver = new MutationObserver((records) => {
    if (records.some(({ target, type }) => type === 'childList' && layer.contains(target))) place();
    else if (hasMessage()) placeSoon();
  });
  const attributeFilter = ['style', 'hidden', 'data-low', 'data-high'];
  mutationObserver.observe(layer.closest('.lc-body') ?? root, { subtree: true, childList: true, attributeFilter });
  const resizeObserver = typeof ResizeObserver === 'function' ? new ResizeObserver(placeSoon) : null;
  resizeObserver?.observe(layer);
  const lifetime = new AbortController();
  // Menus are popovers, which change no attribute when they open.
  for (const type of ['toggle', 'transitionend', 'animationend'])
    root.addEventListener(type, placeSoon, { capture: true, signal: lifetime.signal });
  place();

  return () => {
    mutationObserver.disconnect();
    resizeObserver?.disconnect();
    lifetime.abort();
    if (frameRequest !== null) cancelAnimationFrame(frameRequest);
  };
}
