import type { Pattern } from '../../life/pattern/pattern.ts';
import type { SelectedArea } from '../../life/topology/selected-area.ts';

/** An object that a click has picked. Its cells are in one piece, so they may reach past a wrapped edge. */
export interface PickedObject {
  readonly name: string;
  readonly cells: Pattern;
}

/** What is selected: a rectangle, or picked `objects`, whose cells together are the area's `only`. */
export interface SelectedPart extends SelectedArea {
  readonly objects?: readonly PickedObject[];
}
