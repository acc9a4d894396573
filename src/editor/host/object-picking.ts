import type { Point, Turn } from '../../life/geometry/geometry.ts';
import type { Gesture } from './gesture.ts';

/** What a feature gives the Select tool, so that it picks whole objects. */
export interface ObjectPicking {
  /** Takes a press of the main button. `beginOtherDrag` makes the gesture for one that has nothing to do with objects. */
  readonly beginPress: (position: Point, isFinger: boolean, beginOtherDrag: () => Gesture) => Gesture;
  /** Picks the object under the keyboard cursor, or lifts it if it is picked already. */
  readonly pressCursor: (cell: Point, shift: boolean) => void;
  /** Moves the picked objects for an arrow key. */
  readonly nudge: (key: string) => void;
  readonly turn: (how: Turn) => void;
  /** Takes the picked objects so many generations on, or back if that is negative. */
  readonly shiftInTime: (generations: bigint) => Promise<void>;
}
