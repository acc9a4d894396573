import type { Rect } from '../life/geometry/geometry.ts';
import { weightsOf } from '../life/rules/larger/neighbourhoods.ts';
import type { Rule } from '../life/rules/rule.ts';

/** More rectangles than this would be slow to draw. */
const MAX_RECTS = 2500;

/**
 * Rectangles that cover a rule's neighbourhood round (0, 0), for drawing. Each cell has its own, except that Larger
 * than Life's are merged. If that still takes too many, the result is the whole square.
 */
export function neighbourhoodOf(rule: Rule): Rect[] {
  if (rule.family !== 'larger') {
    return Array.from({ length: 9 }, (_, bit) => bit)
      .filter((bit) => (rule.neighbours >> bit) & 1)
      .map((bit) => ({ x: (bit % 3) - 1, y: Math.floor(bit / 3) - 1, width: 1, height: 1 }));
  }
  const { range } = rule;
  const weightAt = weightsOf(rule);
  // The centre is drawn with an outline of its own, so it need not leave a hole.
  const has = (x: number, y: number) => (x === 0 && y === 0) || weightAt(x, y) !== 0;
  const rects: { x: number; y: number; width: number; height: number }[] = [];
  const latest = new Map<number, (typeof rects)[number]>();
  for (let y = -range; y <= range; y++) {
    for (let x = -range, width = 0; x <= range; x += width + 1) {
      for (width = 0; has(x + width, y);) width++;
      const above = latest.get(x);
      if (above?.width === width && above.y + above.height === y) above.height++;
      else if (width > 0) {
        const rect = { x, y, width, height: 1 };
        rects.push(rect);
        latest.set(x, rect);
      }
    }
    if (rects.length > MAX_RECTS) return [{ x: -range, y: -range, width: 2 * range + 1, height: 2 * range + 1 }];
  }
  return rects;
}
