import { clamp } from '../bits.ts';
import { overlap, type Rect, type Size } from './geometry.ts';

/** A place for a label that touches its subject, lies within `bounds`, and covers nothing that is `taken`. */
export function placeBeside(
  subject: Rect,
  { width, height }: Size,
  bounds: Size,
  taken: readonly Rect[] = [],
): Rect | undefined {
  const x = clamp(subject.x + (subject.width - width) / 2, 0, bounds.width - width);
  const y = clamp(subject.y + (subject.height - height) / 2, 0, bounds.height - height);
  return [
    { x, y: subject.y - height },
    { x, y: subject.y + subject.height },
    { x: subject.x + subject.width, y },
    { x: subject.x - width, y },
  ]
    .map((corner) => ({ ...corner, width, height }))
    .find(
      (label) =>
        Math.min(label.x, label.y, bounds.width - label.x - width, bounds.height - label.y - height) >= 0 &&
        !taken.some((other) => overlap(label, other)),
    );
}
