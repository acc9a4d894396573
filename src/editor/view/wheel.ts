import { clamp } from '../../life/bits.ts';
import type { Point } from '../../life/geometry/geometry.ts';
import type { UiStore } from '../state/ui-state.ts';
import type { Viewport } from './viewport.ts';

/** The scroll distances that double the zoom, for a mouse's wheel and for a trackpad's pinch. */
const WHEEL_PX_TO_DOUBLE = 240;
const PINCH_PX_TO_DOUBLE = 70;
const LINE_PX = 32;
/** A wheel's notch is at least this long, except on a Mac, where it is a multiple of an odd unit. */
const SHORTEST_NOTCH_PX = 50;
const MAC_NOTCH_PX = 4.000244140625;
/** Events closer together than this come from one movement of one device. */
const SAME_MOVEMENT_MS = 150;

export interface WheelSample {
  readonly position: Point;
  readonly dx: number;
  readonly dy: number;
  readonly inLines: boolean;
  /** Browsers report a trackpad's pinch as a wheel with Ctrl held. */
  readonly ctrl: boolean;
  readonly timeMs: number;
}

/**
 * Makes the wheel handler. A mouse's wheel and a trackpad's pinch zoom, and a trackpad's scroll pans. The handler
 * returns false to leave the event to the page.
 */
export function createWheel(
  viewport: Pick<Viewport, 'camera' | 'zoomBy' | 'panBy'>,
  ui: UiStore,
): (sample: WheelSample) => boolean {
  let lastAt = -Infinity;
  let isMouse = false;
  return ({ position, dx, dy, inLines, ctrl, timeMs }) => {
    // Over a figure that cannot be painted on, scrolling without Ctrl is left to the page.
    const { restriction } = ui.getState().hostOverrides;
    if (restriction === 'none' || (restriction && !ctrl)) return false;
    // No browser says which device scrolled. A trackpad starts gently and strays sideways, so a movement is a mouse's
    // only if all its events look like notches.
    const isNotch =
      inLines || (dx === 0 && (Math.abs(dy) >= SHORTEST_NOTCH_PX || (dy !== 0 && dy % MAC_NOTCH_PX === 0)));
    isMouse = timeMs - lastAt < SAME_MOVEMENT_MS ? isMouse && isNotch : isNotch;
    lastAt = timeMs;
    const { camera } = viewport;
    const unit = inLines ? LINE_PX : 1;
    if (!ctrl && (!isMouse || dy === 0)) viewport.panBy(-dx * unit, -dy * unit);
    else
      viewport.zoomBy(2 ** clamp((-dy * unit) / (isMouse ? WHEEL_PX_TO_DOUBLE : PINCH_PX_TO_DOUBLE), -2, 2), position);
    return ctrl || viewport.camera !== camera;
  };
}
