// Where annotations are.
import { movedMark, type Annotations, type Mark, type CameraTrack } from '../annotations.ts';
import { modulo } from '../bits.ts';
import type { Point, Size } from './geometry.ts';

/** How far a tracking camera has gone by a generation. */
export function driftAt(track: CameraTrack | undefined, generation: number): Point {
  const { dx = 0, dy = 0, from = 0, laps } = track ?? {};
  const along = (speed: number, axis: keyof Point, side: keyof Size) => {
    const gone = speed * (generation - from);
    return laps ? modulo(laps[axis] + gone, laps[side]) - laps[axis] : gone;
  };
  return { x: along(dx, 'x', 'width'), y: along(dy, 'y', 'height') };
}

/** With those that travel where they have got to. */
export const marksAt = ({ marks = [], track }: Annotations, generation: number): readonly Mark[] =>
  track ? marks.map((mark) => (mark.fixed ? movedMark(mark, driftAt(track, generation)) : mark)) : marks;

/** The places that a mark is drawn through. A box's are clockwise from its top left, and back to there. */
export function pathOf(mark: Mark): readonly Point[] {
  if (mark.kind === 'label') return [{ x: mark.x, y: mark.y }];
  if (mark.kind === 'arrow') return [mark.from, mark.to];
  if (mark.kind === 'line') return mark.points;
  return [0, 1, 3, 2, 0].map((corner) => ({
    x: mark.x - 0.5 + (corner & 1) * mark.width,
    y: mark.y - 0.5 + (corner >> 1) * mark.height,
  }));
}

/** Whether a run is meant to be seen from its beginning. */
export const isTimed = ({ loop, stop, start, track, waypoints }: Annotations = {}): boolean =>
  Boolean(loop ?? stop ?? start ?? track ?? waypoints);

export const movesCamera = ({ track, waypoints }: Annotations): boolean =>
  track !== undefined ||
  (waypoints?.some(({ x, y, zoom, follow }) => (x ?? y ?? zoom ?? follow) !== undefined) ?? false);
