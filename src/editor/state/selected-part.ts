import type { Identity } from '../../analysis/census/describe.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import type { SelectedArea } from '../../life/topology/selected-area.ts';
import { countOf } from '../text/numbers.ts';

/** An object that a click has picked. Its cells are in one piece, so they may reach past a wrapped edge. */
export interface PickedObject {
  readonly name: string;
  readonly kind: Identity['kind'];
  readonly cells: Pattern;
}

/** A selection of objects, whose cells together are its `only`. It lasts until anything else changes the board. */
export interface PickedObjects extends Required<SelectedArea> {
  readonly objects: readonly PickedObject[];
}

/** What is selected: a rectangle, or picked objects. */
export type SelectedPart = SelectedArea | PickedObjects;

/** The selection if it is of objects, and otherwise null. */
export const pickedIn = ({ selection }: { selection: SelectedPart | null }): PickedObjects | null =>
  selection && 'objects' in selection ? selection : null;

export const nameOfPicked = ({ objects }: PickedObjects): string =>
  objects.length === 1 ? objects[0].name : countOf(objects.length, 'object');
