import type { Point } from '../../life/geometry/geometry.ts';

/** Where the pointer is: in CSS pixels from the canvas's corner, and on which cell. */
export interface Spot {
  readonly position: Point;
  readonly cell: Point;
}

export interface Gesture {
  move(to: Spot, shift: boolean): void;
  /** One undo step. */
  commit(shift: boolean): void;
  /** Escape, a cancelled pointer or a second finger: it leaves no trace. */
  cancel(): void;
}

export type Button = 'main' | 'middle' | 'right';

export const NOTHING: Gesture = { move() {}, commit() {}, cancel() {} };

/** Decides what a press begins. */
export type BeginGesture = (position: Point, button: Button, isFinger: boolean) => Gesture;
