// What is said about a board, beside its cells. Files, links and props all give this one model, and one overlay draws it.
// A place is in the board's cells, and a whole number is the centre of one.
import type { Point, Rect } from './geometry/geometry.ts';

interface MarkStyle {
  /** By default it suits the theme. */
  readonly colour?: string;
  /** The pixels a cell at which it has its natural size. It then shows only from a quarter to four times that. */
  readonly zoom?: number;
  /** Whether it keeps its place in a view that tracks, and so travels with the pattern. */
  readonly fixed?: boolean;
  /** The first and last generation at which it shows. `fade` is a viewer script's, and is kept only to be written again. */
  readonly during?: { readonly from: number; readonly to: number; readonly fade: number };
}

export interface Label extends Point, MarkStyle {
  readonly kind: 'label';
  readonly text: string;
  /** Whether `#G` in the text stands for the generation, and `##` for `#`, as in a viewer script. */
  readonly hasVariables?: boolean;
}

export type Mark = MarkStyle &
  (
    | Label
    | { readonly kind: 'arrow'; readonly from: Point; readonly to: Point }
    /** It goes round these cells. */
    | (Rect & { readonly kind: 'box' })
    | { readonly kind: 'line'; readonly points: readonly Point[] }
  );

/** The middle of the view and its pixels a cell, and the ticks a second and the generations in each. */
export interface Pose {
  readonly x?: number;
  readonly y?: number;
  readonly zoom?: number;
  readonly speed?: number;
  readonly step?: number;
}

/** A pose that is reached at a generation, or over some `seconds` for which that generation is held. */
export interface Waypoint extends Pose {
  readonly generation: number;
  readonly seconds?: number;
  /** Whether all of the pattern is kept in view on the way to it. */
  readonly follow?: boolean;
}

/** The camera's speed in cells a generation, and the generation at which it has not yet moved. */
export interface CameraTrack {
  readonly dx: number;
  readonly dy: number;
  readonly from: number;
  /** On a torus: where the camera sets out, and the board that it goes round. It is never stored. */
  readonly laps?: Rect;
}

/** Its own pose is the one that the board opens in. */
export interface Annotations extends Pose {
  readonly marks?: readonly Mark[];
  readonly autoplay?: boolean;
  /** Keeps all of the pattern in view. */
  readonly follow?: boolean;
  readonly grid?: boolean;
  /** How many generations after the last edit a run goes back to it. */
  readonly loop?: number;
  /** The generations at which the board opens, and at which a run pauses. */
  readonly start?: number;
  readonly stop?: number;
  readonly track?: CameraTrack;
  readonly waypoints?: readonly Waypoint[];
}

/** To a thousandth of a cell, so that a place comes back from a file as it went in. */
export const roundCoordinate = (cells: number): number => Math.round(cells * 1000) / 1000 + 0;

export const movedPoint = <T extends Pose>(place: T, by: Point): T => ({
  ...place,
  ...(place.x !== undefined && { x: roundCoordinate(place.x + by.x) }),
  ...(place.y !== undefined && { y: roundCoordinate(place.y + by.y) }),
});

export function movedMark(mark: Mark, by: Point): Mark {
  if (mark.kind === 'arrow') return { ...mark, from: movedPoint(mark.from, by), to: movedPoint(mark.to, by) };
  if (mark.kind === 'line') return { ...mark, points: mark.points.map((point) => movedPoint(point, by)) };
  return movedPoint(mark, by);
}

/** For cells that have been moved so far. */
export function movedAnnotations(annotations: Annotations, by: Point): Annotations {
  const { marks, waypoints } = annotations;
  return {
    ...movedPoint(annotations, by),
    ...(marks && { marks: marks.map((mark) => movedMark(mark, by)) }),
    ...(waypoints && { waypoints: waypoints.map((waypoint) => movedPoint(waypoint, by)) }),
  };
}
