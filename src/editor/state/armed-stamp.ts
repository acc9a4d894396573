import type { Point, Rect } from '../../life/geometry/geometry.ts';
import type { Stamp } from '../patterns/catalogue.ts';

/** A stamp's cells, with the middle of their frame on a cell of the board. */
export interface Ghost extends Pick<Stamp, 'cells' | 'size'> {
  readonly centre: Point;
}

/** The stamp that is armed, with all that lasts only as long as it is. */
export interface ArmedStamp extends Stamp {
  /** Where keys or buttons have put it. It stays there until the pointer moves on from the cell `from`. */
  readonly parked?: { readonly centre: Point; readonly from: Point | null };
  /** Whether a press only moves it, so that it can be nudged before it is placed. */
  readonly aiming?: boolean;
  /** What was selected when it was armed. */
  readonly target?: Rect | null;
  /** Places that it snaps to, each with its own turn. */
  readonly snaps?: readonly Ghost[];
  /** Its earlier generations, if it has been stepped on, each with its centre counted from the next one's. */
  readonly earlier?: readonly Ghost[];
}
