// The drawing tool that marks cells of the search's box as alive, dead or free. It never changes the board.
import type { Editor } from '../../../editor/editor.ts';
import type { DrawingTool } from '../../../editor/host/contributions.ts';
import type { PaintGesture, PaintMode } from '../../../editor/host/gesture.ts';
import { contains, overlap, type Point } from '../../../life/geometry/geometry.ts';
import { rectBetween } from '../../../life/geometry/hexagons.ts';
import { lineBetween } from '../../../life/geometry/line.ts';
import { rectOfBox, withMarks, type MarkKind, type SearchBox, type SearchBoxState } from './search-box.ts';
import { MOST_BOX_SIDE } from './stored-search.ts';

function markAt({ form, corner, generation }: SearchBoxState, cell: Point): MarkKind {
  const mark = form.marks.find(
    (each) => each.generation === generation && each.x === cell.x - corner.x && each.y === cell.y - corner.y,
  );
  if (!mark) return 'free';
  return mark.alive ? 'alive' : 'dead';
}

/** Like the pencil, a stroke that starts on a cell with the brush's mark takes marks away. */
function beginStroke(box: SearchBox, first: Point, mode: PaintMode, hexagonal: boolean): PaintGesture {
  const before = box.state.getState();
  const { corner, form, brush } = before;
  const erases = mode === 'erases' || (mode === 'toggles' && markAt(before, first) === brush);
  const generations = before.marksEveryGeneration ? [...Array(form.period).keys()] : [before.generation];
  let { marks } = form;
  let last = first;
  function strokeTo(to: Point): void {
    const cells = lineBetween(last, to, hexagonal)
      .filter((cell) => contains(rectOfBox(before), cell))
      .flatMap(({ x, y }) => generations.map((generation) => ({ x: x - corner.x, y: y - corner.y, generation })));
    last = to;
    marks = withMarks(marks, cells, erases ? 'free' : brush);
    box.show({ corner, form: { ...form, marks } });
  }
  strokeTo(first);
  return { move: ({ cell }) => strokeTo(cell), commit: () => box.commit(before), cancel: () => box.show(before) };
}

/** Drags out a new box. Marks stay on their cells of the board, or if it lies apart from the old one, go with it. */
function beginBox(box: SearchBox, first: Point, hexagonal: boolean): PaintGesture {
  const before = box.state.getState();
  let hasMoved = false;
  return {
    move({ cell }) {
      hasMoved ||= cell.x !== first.x || cell.y !== first.y;
      const { x, y, width, height } = rectBetween(first, cell, hexagonal);
      if (!hasMoved || Math.max(width, height) > MOST_BOX_SIDE) return;
      const shift = overlap(rectOfBox(before), { x, y, width, height })
        ? { x: before.corner.x - x, y: before.corner.y - y }
        : { x: 0, y: 0 };
      const marks = before.form.marks.map((mark) => ({ ...mark, x: mark.x + shift.x, y: mark.y + shift.y }));
      box.show({ corner: { x, y }, form: { ...before.form, width, height, marks } });
    },
    commit() {
      if (hasMoved) box.commit(before);
    },
    cancel: () => box.show(before),
  };
}

export function markingTool(box: SearchBox, { board, messages }: Pick<Editor, 'board' | 'messages'>): DrawingTool {
  const isHexagonal = () => board.info.rule.hexagonal;
  function travel(direction: 'undo' | 'redo'): void {
    if (box.travel(direction)) messages.announce(direction === 'undo' ? 'Undone' : 'Redone');
    else messages.toast(`No marks to ${direction}`);
  }
  const isInBox = (cell: Point) => contains(rectOfBox(box.state.getState()), cell);
  return {
    kind: 'stroke',
    hint: 'Drag in the box to mark cells, or outside it to draw another box.',
    keyboardHint: 'Enter marks a cell, Shift and arrows mark a line',
    begin: (first, mode) =>
      isInBox(first) ? beginStroke(box, first, mode, isHexagonal()) : beginBox(box, first, isHexagonal()),
    history: { undo: () => travel('undo'), redo: () => travel('redo') },
    describeCell(cell) {
      const state = box.state.getState();
      if (!isInBox(cell)) return 'Outside the box';
      const place = `Column ${cell.x - state.corner.x + 1}, row ${cell.y - state.corner.y + 1} of the box`;
      return `${place}: ${markAt(state, cell)} in generation ${state.generation}`;
    },
  };
}
