// Tells what a press with the Select tool is: a click that picks, a drag of picked objects, or a drag of a rectangle.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import type { ObjectPicking } from '../../../editor/host/object-picking.ts';
import type { Gesture } from '../../../editor/host/gesture.ts';
import { nameOfPicked, pickedIn } from '../../../editor/state/selected-part.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { clamp } from '../../../life/bits.ts';
import { cellAt } from '../../../life/geometry/camera.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import type { Carrying } from './carrying.ts';
import { distanceToObject } from './geometry.ts';
import type { Picker } from './picker.ts';

/** A press is a click until it has strayed this far, and it counts for an object that is this near. */
const MOUSE_PX = { stray: 4, reach: 6 };
const FINGER_PX = { stray: 10, reach: 18 };
/** In cells, a click always reaches its diagonal neighbours, and never further than `most`. */
const REACH = { least: 1.5, most: 200 };

interface PressesDependencies extends SharedState {
  board: Pick<OpenBoard, 'info'>;
  viewport: Pick<Viewport, 'camera'>;
  picker: Picker;
  carrying: Pick<Carrying, 'lift' | 'beginDrag' | 'putDownNow'>;
}

export function createPresses(dependencies: PressesDependencies): Pick<ObjectPicking, 'beginPress' | 'pressCursor'> {
  const { board, viewport, picker, carrying, ui, messages } = dependencies;

  const isOnPicked = (cell: Point, reach: number) =>
    pickedIn(ui.getState())?.objects.some(({ cells }) => distanceToObject(cells, cell, board.info.board) <= reach);

  return {
    beginPress(start, isFinger, beginOtherDrag) {
      carrying.putDownNow();
      const px = isFinger ? FINGER_PX : MOUSE_PX;
      const first = cellAt(viewport.camera, start);
      const reach = clamp(px.reach / viewport.camera.scale, REACH.least, REACH.most);
      const holdsObjects = isOnPicked(first, reach);
      const selects = ui.getState().tool === 'select';
      if (!selects && !holdsObjects) return beginOtherDrag();
      let drag: Gesture | null = null;
      return {
        move(to, shift) {
          const hasStrayed = Math.hypot(to.position.x - start.x, to.position.y - start.y) > px.stray;
          if (hasStrayed && (to.cell.x !== first.x || to.cell.y !== first.y))
            drag ??= holdsObjects ? carrying.beginDrag(first) : beginOtherDrag();
          drag?.move(to, shift);
        },
        commit(shift) {
          if (drag) drag.commit(shift);
          else if (selects) picker.pick({ cell: first, reach, adds: shift || ui.getState().addsObjects });
        },
        cancel: () => drag?.cancel(),
      };
    },

    pressCursor(cell, shift) {
      const state = ui.getState();
      const picked = pickedIn(state);
      const adds = shift || state.addsObjects;
      if (!picked || adds || !isOnPicked(cell, REACH.least)) {
        picker.pick({ cell, reach: REACH.least, adds });
        return;
      }
      carrying.lift();
      messages.announce(`Lifted: ${nameOfPicked(picked)}. Arrows move, Enter puts down, Escape puts back.`);
    },
  };
}
