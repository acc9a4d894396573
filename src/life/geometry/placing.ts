import { clamp } from '../bits.ts';
import { overlap, type Rect, type Size } from './geometry.ts';

/** A place for a label that touches its subject, lies within `bounds`, and covers nothing that is `taken`. */
export function placeBeside(
  subject: Rect,
  { width, height }: Size,
  bounds: Size,
  taken: readonly Rect[] = [],
): Rect | undefined {
  // The middle of a side is best, and its ends will do.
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
