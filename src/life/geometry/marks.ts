// Where marks and a tracking camera are at a given generation.
import { movedMark, type Annotations, type Mark, type CameraTrack } from '../annotations.ts';
import { modulo } from '../bits.ts';
import type { Point, Size } from './geometry.ts';

/** How far a tracking camera has moved by a generation, in cells. */
export function driftAt(track: CameraTrack | undefined, generation: number): Point {
  const { dx = 0, dy = 0, from = 0, laps } = track ?? {};
  const along = (speed: number, axis: keyof Point, side: keyof Size) => {
    const distance = speed * (generation - from);
    return laps ? modulo(laps[axis] + distance, laps[side]) - laps[axis] : distance;
  };
  return { x: along(dx, 'x', 'width'), y: along(dy, 'y', 'height') };
}

/** The marks at a generation. Those that are `fixed` have moved with the tracking camera. */
export const marksAt = ({ marks = [], track }: Annotations, generation: number): readonly Mark[] =>
  track ? marks.map((mark) => (mark.fixed ? movedMark(mark, driftAt(track, generation)) : mark)) : marks;

/** The points that a mark is drawn through. A box goes clockwise from its top left corner and back to it. */
export function pathOf(mark: Mark): readonly Point[] {
  if (mark.kind === 'label') return [{ x: mark.x, y: mark.y }];
  if (mark.kind === 'arrow') return [mark.from, mark.to];
  if (mark.kind === 'line') return mark.points;
  return [0, 1, 3, 2, 0].map((corner) => ({
    x: mark.x - 0.5 + (corner & 1) * mark.width,
    y: mark.y - 0.5 + (corner >> 1) * mark.height,
  }));
}

/** Whether the annotations depend on the generation, so that the run should be watched from its beginning. */
export const isTimed = ({ loop, stop, start, track, waypoints }: Annotations = {}): boolean =>
  Boolean(loop ?? stop ?? start ?? track ?? waypoints);

export const movesCamera = ({ track, waypoints }: Annotations): boolean =>
  track !== undefined ||
  (waypoints?.some(({ x, y, zoom, follow }) => (x ?? y ?? zoom ?? follow) !== undefined) ?? false);
