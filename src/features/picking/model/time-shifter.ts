// Earlier and Later for picked objects.
import { wrapSizeOf } from '../../../analysis/census/cell-map.ts';
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { nameOfPicked, pickedIn, type PickedObject, type PickedObjects } from '../../../editor/state/selected-part.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Tasks } from '../../../editor/state/tasks.ts';
import { countOf } from '../../../editor/text/numbers.ts';
import type { Selection } from '../../../editor/tools/selection.ts';
import { grow } from '../../../life/geometry/geometry.ts';
import { rigidMove } from '../../../life/geometry/rigid-move.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import { batching } from '../../rewind/index.ts';
import type { tasks as pickingTasks } from '../tasks.ts';
import type { ShiftedObjects } from '../worker/shift-in-time.ts';
import { PICKING_RADIUS } from './geometry.ts';
import {
  isLargerThanBoard,
  objectsAfter,
  selectionOf,
  selectionOnBoard,
  shiftOntoBoard,
  unsettledObject,
} from './picked.ts';

interface TimeShifterDependencies extends SharedState {
  board: Pick<OpenBoard, 'info' | 'ask' | 'changes'>;
  selection: Pick<Selection, 'replaceObjects'>;
  tasks: Pick<Tasks, 'of'>;
}

/** The objects with their new cells. What has not settled, or has met something, is no longer what it was called. */
function withNewCells({ objects }: PickedObjects, { cells, merged }: Exclude<ShiftedObjects, { refusal: string }>) {
  const renewed = (object: PickedObject, next: Pattern | null) => {
    if (!next) return object;
    return object.kind === 'unsettled' ? unsettledObject(next) : { ...object, cells: next };
  };
  const all = objects.map((object, index) => renewed(object, cells[index]));
  return merged ? [...all.filter(({ kind }) => kind === 'gun'), unsettledObject(merged)] : all;
}

/** Makes the function that takes the picked objects so many generations on, or back if that is negative. */
export function createTimeShifter(dependencies: TimeShifterDependencies): (generations: bigint) => Promise<void> {
  const { board, selection, tasks, ui, messages } = dependencies;

  /** The selection of some objects, brought round a wrapped edge that they have crossed. A string says why there is none. */
  function placed(objects: readonly PickedObject[]): PickedObjects | string {
    const { board: edges } = board.info;
    const wanted = selectionOf(objects);
    if (!wanted) return 'nothing would be left';
    const shift = shiftOntoBoard(wanted, edges);
    const { width, height } = wrapSizeOf(edges);
    if ((shift.x !== 0 && !width) || (shift.y !== 0 && !height)) return "it would cross the board's edge";
    if (isLargerThanBoard(wanted, edges)) return selectionOnBoard(objects, edges) ?? wanted;
    return selectionOf(objectsAfter(rigidMove({ x: 0, y: 0 }, shift), objects)) ?? wanted;
  }

  async function shiftBy(generations: bigint): Promise<void> {
    const picked = pickedIn(ui.getState());
    const { changes } = board;
    if (!picked) return;
    const direction = generations < 0n ? 'earlier' : 'later';
    const refuse = (reason: string) => messages.toast(`The selection cannot go ${direction}: ${reason}`);
    if (board.info.rule.background === 'alternating') return refuse('under this rule all of space flickers');
    const objects = picked.objects.map(({ cells, kind }) => ({ cells, isGun: kind === 'gun' }));
    const shifted = await tasks.of<typeof pickingTasks>('picking').run('Changing the phase', async (call) => {
      // Only a gun needs its surroundings, for the ships that it has fired.
      const margin = objects.some(({ isGun }) => isGun) ? PICKING_RADIUS : 0;
      const around = await board.ask('read', { part: grow(picked, margin) });
      return call('shiftInTime', { board: around, objects, generations: Number(generations) });
    });
    if (board.changes !== changes || ui.getState().selection !== picked || ui.getState().stamp) return;
    if ('refusal' in shifted) return refuse(shifted.refusal);
    if (picked.objects.every(({ kind }) => kind === 'still life'))
      return messages.toast('A still life is the same in every generation');
    const to = placed(withNewCells(picked, shifted));
    if (typeof to === 'string') return refuse(to);
    const ships = shifted.shipsInTheWay;
    const replaced = selectionOnBoard([...picked.objects, ...ships.map(unsettledObject)], board.info.board) ?? picked;
    selection.replaceObjects(to, { from: ships.length > 0 ? replaced : picked });
    const distance = countOf(generations < 0n ? -generations : generations, 'generation');
    if (ships.length === 0) messages.announce(`${nameOfPicked(to)}: ${distance} ${direction}`);
    else messages.toast(`Removed ${countOf(ships.length, 'ship')} that the gun's new timing would have hit`);
  }

  return batching(shiftBy);
}
