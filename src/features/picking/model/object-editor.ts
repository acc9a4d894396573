// Changes picked objects on the board. Each change is one undo step, and leaves them selected.
import type { OpenBoard } from '../../../editor/board/open-board.ts';
import { pickedIn, type PickedObject, type PickedObjects } from '../../../editor/state/selected-part.ts';
import type { SharedState } from '../../../editor/state/shared-state.ts';
import type { Selection } from '../../../editor/tools/selection.ts';
import { centreOf, type Point, type Turn } from '../../../life/geometry/geometry.ts';
import { cornerAfterTurn, rigidMove, turnSquare, type RigidMove } from '../../../life/geometry/rigid-move.ts';
import { sameCells } from '../../../life/pattern/combine.ts';
import { translate } from '../../../life/pattern/pattern.ts';
import { turnHexagon } from '../../../life/pattern/turn-hexagons.ts';
import { turnedFrame } from '../../../life/pattern/turn.ts';
import { isLargerThanBoard, objectsAfter, selectionOf, selectionOnBoard, shiftOntoBoard } from './picked.ts';

interface ObjectEditorDependencies extends SharedState {
  board: Pick<OpenBoard, 'info'>;
  selection: Pick<Selection, 'replaceObjects'>;
}

export function createObjectEditor({ board, selection, ui, messages }: ObjectEditorDependencies) {
  /** The hexagon that objects were last turned about. Further turns keep it, so that six of them lead back. */
  const pivots = new WeakMap<PickedObjects, Point>();

  /**
   * Puts `objects` in place of the picked ones, shifted onto the board if they would stick out of it. `marks` says how
   * their marks move, and `removed` go in the same step. Returns the new selection, or null if nothing has changed.
   */
  function moveTo(
    objects: readonly PickedObject[],
    marks: RigidMove,
    removed: readonly PickedObject[] = [],
  ): PickedObjects | null {
    const picked = pickedIn(ui.getState());
    const wanted = selectionOf(objects);
    if (!picked || !wanted) return null;
    if (isLargerThanBoard(wanted, board.info.board)) {
      messages.toast('That would not fit on the board');
      return null;
    }
    const { x, y } = shiftOntoBoard(wanted, board.info.board);
    const to = selectionOf(objects.map((object) => ({ ...object, cells: translate(object.cells, x, y) })));
    const isUpright = marks.across.x === 1 && marks.down.y === 1 && marks.across.y === 0;
    if (!to || (isUpright && sameCells(to.only, picked.only))) return null;
    const from = removed.length > 0 ? selectionOnBoard([...picked.objects, ...removed], board.info.board) : null;
    selection.replaceObjects(to, {
      from: from ?? undefined,
      marks: { ...marks, to: { x: marks.to.x + x, y: marks.to.y + y } },
    });
    return to;
  }

  function turnHexagons(picked: PickedObjects, how: Turn): void {
    const pivot = pivots.get(picked) ?? centreOf(picked);
    const move = rigidMove(pivot, pivot, (point) => turnHexagon(point, how));
    const turned = moveTo(objectsAfter(move, picked.objects), move);
    if (turned) pivots.set(turned, pivot);
  }

  function turn(how: Turn): void {
    const picked = pickedIn(ui.getState());
    if (!picked) return;
    if (board.info.rule.hexagonal) return turnHexagons(picked, how);
    const frame = turnedFrame(picked, how);
    const corner = cornerAfterTurn(picked, how);
    const move = rigidMove(picked, { x: frame.x + corner.x, y: frame.y + corner.y }, (point) => turnSquare(point, how));
    moveTo(objectsAfter(move, picked.objects), move);
  }

  return { moveTo, turn };
}

export type ObjectEditor = ReturnType<typeof createObjectEditor>;
