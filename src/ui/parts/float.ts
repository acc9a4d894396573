import { grow, type Rect, type Size } from '../../life/geometry/geometry.ts';
import { placeBeside } from '../../life/geometry/placing.ts';

const GAP_PX = 8;

/**
 * Moves an element that lies over the canvas to beside `subject`, or to the bottom if it fits nowhere there. Returns
 * its new top.
 */
export function floatBeside(element: HTMLElement, subject: Rect, canvas: Size): number {
  const { clientWidth = 0, clientHeight = 0 } = element.closest('.lc-view') ?? {};
  const size = { width: element.offsetWidth, height: element.offsetHeight };
  const bounds = { width: clientWidth - GAP_PX, height: clientHeight - GAP_PX };
  // The canvas is in the middle of the view, and so are the bounds.
  const left = (bounds.width - canvas.width) / 2;
  const top = (bounds.height - canvas.height) / 2;
  const around = grow({ ...subject, x: subject.x + left, y: subject.y + top }, GAP_PX);
  const { x = (bounds.width - size.width) / 2, y = bounds.height - size.height } =
    placeBeside(around, size, bounds) ?? {};
  element.style.translate = `${Math.round(x + GAP_PX / 2)}px ${Math.round(y + GAP_PX / 2)}px`;
  return y;
}
