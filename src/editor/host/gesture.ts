import type { Point } from '../../life/geometry/geometry.ts';

/** What a press on the canvas does, from the press to its end. It ends in exactly one of `commit` and `cancel`. */
export interface Gesture {
  /** `position` is in CSS pixels from the canvas's corner, and `cell` is the cell there. */
  move(to: { readonly position: Point; readonly cell: Point }, shift: boolean): void;
  /** Ends the gesture as one undo step. */
  commit(shift: boolean): void;
  /** Ends the gesture and leaves no trace. Escape, a cancelled pointer and a second finger call this. */
  cancel(): void;
}

/** A press that `toggles` erases if its first cell has the chosen state already, and otherwise draws. */
export type PaintMode = 'toggles' | 'draws' | 'erases';

/** A gesture that paints. It needs only cells, so the keyboard cursor can make it too. */
export interface PaintGesture {
  move(to: { readonly cell: Point }, shift: boolean): void;
  commit(): void;
  cancel(): void;
  /** A sentence for screen readers about what would be painted now. */
  describe?(): string;
}

export type PointerButton = 'main' | 'middle' | 'right';

/** The gesture of a press that does nothing. */
export const NO_GESTURE: Gesture = { move() {}, commit() {}, cancel() {} };

/** Decides which gesture a press begins. */
export type BeginGesture = (position: Point, button: PointerButton, isFinger: boolean) => Gesture;
