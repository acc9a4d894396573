import { clamp } from '../bits.ts';
import { overlap, type Rect, type Size } from './geometry.ts';

/**
 * Finds a place for a label next to `subject`, within `bounds` and clear of every `taken` rectangle, if there is one.
 */
export function placeBeside(
  subject: Rect,
  { width, height }: Size,
  bounds: Size,
  taken: readonly Rect[] = [],
): Rect | undefined {
  // Try the middle of each side of the subject first, and then the ends of the sides.
  const candidates = [0.5, 0, 1].flatMap((along) => {
    const x = clamp(subject.x + (subject.width - width) * along, 0, bounds.width - width);
    const y = clamp(subject.y + (subject.height - height) * along, 0, bounds.height - height);
    return [
      { x, y: subject.y - height },
      { x, y: subject.y + subject.height },
      { x: subject.x + subject.width, y },
      { x: subject.x - width, y },
    ];
  });
  return candidates
    .map((corner) => ({ ...corner, width, height }))
    .find(
      (label) =>
        Math.min(label.x, label.y, bounds.width - label.x - width, bounds.height - label.y - height) >= 0 &&
        !taken.some((other) => overlap(label, other)),
    );
}
