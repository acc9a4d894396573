// Says which of two answers has fewer cells.
import type { Point } from '../../life/geometry/geometry.ts';
import { cellKey, keysOfPhases } from './cell-keys.ts';
import type { Question, Solution } from './question.ts';

/** What an answer takes from a drawing, which matters most, and what it adds. All of a parent's cells count as added. */
export interface SolutionCost {
  readonly removed: number;
  readonly added: number;
}

/** The cost among the cells that `counts` accepts. */
export function costOf(question: Question, { phases }: Solution, counts = (_cell: Point) => true): SolutionCost {
  const drawing = question.kind === 'still' ? question.cells.filter(counts) : [];
  const drawn = keysOfPhases([drawing]);
  const alive = phases[0].filter(counts);
  const kept = alive.filter((cell) => drawn.has(cellKey(cell))).length;
  return { removed: drawing.length - kept, added: alive.length - kept };
}

export function isCheaper(question: Question, solution: Solution, than: Solution): boolean {
  const own = costOf(question, solution);
  const other = costOf(question, than);
  return own.removed === other.removed ? own.added < other.added : own.removed < other.removed;
}
