import type { Cell, Point, Rect } from '../../life/geometry/geometry.ts';
import type { SelectedArea } from '../../life/topology/selected-area.ts';
import type { Excerpt } from '../../simulation/protocol.ts';
import type { Stamp } from '../patterns/catalogue.ts';

/** A stamp's preview: its cells, with the middle of their frame on the board's cell `centre`. */
export interface Ghost extends Pick<Stamp, 'cells' | 'size'> {
  readonly centre: Point;
  /** The cells of each ship that is removed to make room for a stamp that has snapped. */
  readonly shipsInTheWay?: readonly (readonly Cell[])[];
}

/** What a feature gives the stamp tool, to make stamps snap. */
export interface StampSnapper {
  /** The preview that the stamp snaps to while the person holds its middle at `centre`. Null if there is none. */
  ghostNear(stamp: ArmedStamp, centre: Point): Ghost | null;
  /** Returns true if a preview must be fitted to the board again before it is placed. `place` is then called later. */
  placeLater(ghost: Ghost, place: (fitted: Ghost) => void): boolean;
  /** Called for Rotate and the flips. Returns true if it has chosen another snap, so that the stamp is not turned. */
  chooseNext(): boolean;
}

/** The stamp that the person has chosen and not placed yet, with the state that lasts until they do. */
export interface ArmedStamp extends Stamp {
  /** Where keys or buttons have put the stamp. It stays there until the pointer moves on from the cell `from`. */
  readonly parked?: { readonly centre: Point; readonly from: Point | null };
  /** Whether Aim is on. A press then only moves the stamp, so that it can be nudged before it is placed. */
  readonly aiming?: boolean;
  /**
   * Set if the stamp is picked objects that are being moved. The board still has them where they came `from`, so
   * whatever tries the stamp on the board must read the board with `boardUnder`.
   */
  readonly lifted?: { readonly from: SelectedArea; readonly putDown: (ghost: Ghost) => void };
  /** The selection at the time when the stamp was chosen. */
  readonly target?: Rect | null;
  /** Whether snapping has been switched off for this stamp. */
  readonly isFree?: boolean;
  /** The way of snapping that the person has chosen with Rotate. */
  readonly snapWay?: string;
  /**
   * The stamp's earlier generations, if it has been stepped forward. The centre of each is relative to that of the
   * next.
   */
  readonly earlier?: readonly Ghost[];
}

/** What to read of the board to try a stamp on it: everything but the objects that the stamp was lifted from. */
export const boardUnder = (stamp: ArmedStamp | null): Excerpt | undefined =>
  stamp?.lifted && { part: stamp.lifted.from, outside: true };
