import { checkSolvable, type SolveTarget } from '../../../analysis/solve/question.ts';
import { PatternError } from '../../../life/errors.ts';
import { cornersOf, grow, type Rect } from '../../../life/geometry/geometry.ts';
import { crop, subtract } from '../../../life/pattern/combine.ts';
import { cellsOf, rectOf } from '../../../life/pattern/measure.ts';
import type { Pattern } from '../../../life/pattern/pattern.ts';
import { portionsOf, type Board } from '../../../life/topology/board.ts';
import type { BoardCopy, BoardInput, TaskContext } from '../../../tasks/task.ts';

/** Cells further away than this cannot reach a search, however wide its margin and however many its generations. */
const FURTHEST_GAP = 140;
const FURTHEST_COORDINATE = 2 ** 50;

function gapBetween(box: Rect, others: Pattern, board: Board): number {
  for (let gap = 0; others.root && gap <= FURTHEST_GAP; gap++)
    if (portionsOf(grow(box, gap), board).some(({ rect }) => crop(others, rect).root)) return gap;
  return Infinity;
}

/** Lists the live cells of a board, or of a selection from the `whole` board. Throws if they cannot be solved. */
export function targetOf(
  input: BoardInput & { whole?: BoardCopy },
  { sceneOf }: TaskContext,
): SolveTarget & { gapToOthers: number } {
  const scene = sceneOf(input.board);
  const whole = input.whole ? sceneOf(input.whole) : scene;
  const { rule, board } = whole;
  const box = rectOf(scene.cells);
  checkSolvable(whole, box ?? { width: 0, height: 0 }, 1);
  if (!box) throw new PatternError(input.whole ? 'Nothing is alive in the selection.' : 'Draw something first.');
  if (cornersOf(box).some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > FURTHEST_COORDINATE))
    throw new PatternError('These cells are more than 2^50 cells from the origin, which is too far out to solve.');
  const gapToOthers = input.whole ? gapBetween(box, subtract(whole.cells, scene.cells), board) : Infinity;
  return { cells: cellsOf(scene.cells), rule, board, gapToOthers };
}
