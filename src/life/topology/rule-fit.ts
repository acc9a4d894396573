import { PatternError } from '../errors.ts';
import type { Rule } from '../rules/rule.ts';
import type { Board } from './board.ts';

/** Larger than Life cannot run on a strip, nor across twisted edges, whose joins are defined only one cell deep. */
export const canRunOnBoard = ({ family }: Rule, board: Board): boolean =>
  family !== 'larger' || !(board.kind === 'plane' ? board.strip : board.twist);

/** Throws a `PatternError` if a rule cannot run on a board. */
export function checkRuleFitsBoard(rule: Rule, board: Board): void {
  if (!canRunOnBoard(rule, board))
    throw new PatternError('Larger than Life runs only on the plane, a plain torus or a board with dead edges.');
}
