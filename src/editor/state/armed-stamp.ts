import type { Point, Rect } from '../../life/geometry/geometry.ts';
import type { Stamp } from '../patterns/catalogue.ts';

/** A stamp's preview: its cells, with the middle of their frame on the board's cell `centre`. */
export interface Ghost extends Pick<Stamp, 'cells' | 'size'> {
  readonly centre: Point;
}

/** The stamp that the person has chosen and not placed yet, with the state that lasts until they do. */
export interface ArmedStamp extends Stamp {
  /** Where keys or buttons have put the stamp. It stays there until the pointer moves on from the cell `from`. */
  readonly parked?: { readonly centre: Point; readonly from: Point | null };
  /** Whether Aim is on. A press then only moves the stamp, so that it can be nudged before it is placed. */
  readonly aiming?: boolean;
  /** The selection at the time when the stamp was chosen. */
  readonly target?: Rect | null;
  /** The positions that the stamp snaps to, each with its own orientation. */
  readonly snaps?: readonly Ghost[];
  /**
   * The stamp's earlier generations, if it has been stepped forward. The centre of each is relative to that of the
   * next.
   */
  readonly earlier?: readonly Ghost[];
}
