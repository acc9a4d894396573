// How much a picture has changed to the eye, which sees patches and not single samples.
import type { Picture } from '../../../editor/view/frames.ts';
import { sameView } from '../../../life/geometry/camera.ts';
import type { View } from '../../../life/geometry/raster.ts';

/** A patch is 2^3 samples a side. */
const PATCH_SHIFT = 3;

export interface Patches {
  readonly view: View;
  /** The sum of each patch's samples. */
  readonly brightness: Uint16Array;
}

export function patchesOf({ view, samples }: Picture): Patches {
  const across = (view.columns >> PATCH_SHIFT) + 1;
  const brightness = new Uint16Array(across * ((view.rows >> PATCH_SHIFT) + 1));
  for (let row = 0, at = 0; row < view.rows; row++) {
    const start = (row >> PATCH_SHIFT) * across;
    for (let column = 0; column < view.columns; column++, at++)
      brightness[start + (column >> PATCH_SHIFT)] += samples[at];
  }
  return { view, brightness };
}

/** The share of the light that has moved, from 0 to 1. Null if the view has moved, or shows nothing. */
export function changeBetween(before: Patches, after: Patches): number | null {
  if (!sameView(before.view, after.view)) return null;
  let moved = 0;
  let all = 0;
  for (const [i, brightness] of before.brightness.entries()) {
    moved += Math.abs(brightness - after.brightness[i]);
    all += Math.max(brightness, after.brightness[i]);
  }
  return all === 0 ? null : moved / all;
}
