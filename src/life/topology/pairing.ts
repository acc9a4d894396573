import { PatternError } from '../errors.ts';
import type { Rule } from '../rules/rule.ts';
import type { Board } from './board.ts';

/** Throws a `PatternError` if a rule cannot run on a board. How twisted edges join is defined only one cell deep. */
export function checkPairing({ family }: Rule, board: Board): void {
  if (family === 'larger' && (board.kind === 'plane' ? board.strip : board.twist))
    throw new PatternError('Larger than Life runs only on the plane, a plain torus or a board with dead edges.');
}
