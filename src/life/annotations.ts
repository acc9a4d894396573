// A board's annotations: the marks drawn over it, and how its camera and playback behave. Files, links and props all
// produce this one model. Coordinates are in board cells, and a whole number is the centre of a cell.
import type { Point, Rect, Size } from './geometry/geometry.ts';

interface MarkStyle {
  /** Defaults to a colour that suits the theme. */
  readonly colour?: string;
  /**
   * The zoom, in pixels per cell, at which the mark has its natural size. If this is set, the mark shows only from a
   * quarter to four times that zoom.
   */
  readonly zoom?: number;
  /** Whether the mark stays still on screen while the camera tracks, and so travels with the pattern. */
  readonly fixed?: boolean;
  /**
   * The first and last generation at which the mark shows. `fade` is kept only to be written back to a viewer script.
   */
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
    /** A box is drawn around the cells of its rectangle. */
    | (Rect & { readonly kind: 'box' })
    | { readonly kind: 'line'; readonly points: readonly Point[] }
  );

/**
 * A camera position and a playback pace. `x` and `y` are the middle of the view, `zoom` is in pixels per cell, `speed`
 * in ticks per second, and `step` in generations per tick.
 */
export interface Pose {
  readonly x?: number;
  readonly y?: number;
  readonly zoom?: number;
  readonly speed?: number;
  readonly step?: number;
}

/** A pose that is reached at `generation`. With `seconds`, the run waits there while the camera moves for that long. */
export interface Waypoint extends Pose {
  readonly generation: number;
  readonly seconds?: number;
  /** Whether the whole pattern is kept in view on the way to this waypoint. */
  readonly follow?: boolean;
}

/** A camera that moves by (dx, dy) cells per generation. Its offset is zero at generation `from`. */
export interface CameraTrack {
  readonly dx: number;
  readonly dy: number;
  readonly from: number;
  /** On a torus, the camera's starting point and the size of the board that it wraps around. Never stored. */
  readonly laps?: Rect;
}

/** The inherited `Pose` fields give the view and pace that the board opens with. */
export interface Annotations extends Pose {
  readonly marks?: readonly Mark[];
  readonly autoplay?: boolean;
  /** Keeps all of the pattern in view. */
  readonly follow?: boolean;
  readonly grid?: boolean;
  /** Playback returns to the last edit once it is this many generations past it. */
  readonly loop?: number;
  /** The board opens at generation `start`, and playback pauses at generation `stop`. */
  readonly start?: number;
  readonly stop?: number;
  readonly track?: CameraTrack;
  readonly waypoints?: readonly Waypoint[];
  /**
   * The size in pixels of the canvas that the camera's zooms are meant for. On any other they are scaled, so that all
   * that this one would show is in view.
   */
  readonly canvas?: Size;
  /** Whether the board is a message to be watched, such as a word that gliders write. */
  readonly greeting?: boolean;
}

/** Rounds to a thousandth of a cell, so that a coordinate survives a trip through a file. `+ 0` turns -0 into 0. */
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

/** Shifts every coordinate in the annotations, to follow cells that have moved by `by`. */
export function movedAnnotations(annotations: Annotations, by: Point): Annotations {
  const { marks, waypoints } = annotations;
  return {
    ...movedPoint(annotations, by),
    ...(marks && { marks: marks.map((mark) => movedMark(mark, by)) }),
    ...(waypoints && { waypoints: waypoints.map((waypoint) => movedPoint(waypoint, by)) }),
  };
}
