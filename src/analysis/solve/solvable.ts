// Says which rules, boards and sizes can be solved, and gives such a rule as a table.
import { PatternError } from '../../life/errors.ts';
import type { Size } from '../../life/geometry/geometry.ts';
import { nextState } from '../../life/rules/next-state.ts';
import { LIFE, type LifeLikeRule, type Rule } from '../../life/rules/rule.ts';
import type { Board } from '../../life/topology/board.ts';

/** The limit on a search's box, in cells, times the generations that it spans. */
export const MOST_UNKNOWN_CELLS = 20_000;
export const MOST_GENERATIONS = 64;

const TWIST_NAMES = {
  shift: 'a shifted torus',
  klein: 'a Klein bottle',
  cross: 'a cross-surface',
  sphere: 'a sphere',
};

const counted = (count: number) => count.toLocaleString('en-US');

/** Why a rule cannot be solved, or null if it can. */
export function whyRuleIsUnsolvable(rule: Rule): string | null {
  const { text, states, range } = rule;
  if (states > 2) return `Solving needs a rule with two states, and ${text} has ${states}.`;
  if (range > 1) return `Solving needs a rule of range 1, and ${text} has range ${range}.`;
  if (rule.background !== 'dead' || nextState(rule, () => 0) > 0)
    return `Solving needs empty space to stay empty, and ${text} has B0.`;
  return null;
}

export function whyBoardIsUnsolvable(board: Board): string | null {
  if (board.kind === 'plane' || !board.twist) return null;
  return `Solving works on the plane, a torus and dead edges, and this board is ${TWIST_NAMES[board.twist.kind]}.`;
}

export function whyTooLargeToSolve({ width, height }: Size, generations: number): string | null {
  if (generations > MOST_GENERATIONS)
    return `A search can span at most ${MOST_GENERATIONS} generations, not ${counted(generations)}.`;
  const unknowns = width * height * generations;
  if (unknowns <= MOST_UNKNOWN_CELLS) return null;
  const span = generations > 1 ? ` over ${generations} generations` : '';
  const size = `A box of ${counted(width)} × ${counted(height)}${span} has ${counted(unknowns)} cells to decide`;
  return `${size}, and the limit is ${counted(MOST_UNKNOWN_CELLS)}.`;
}

export function refuseIf(reason: string | null): void {
  if (reason) throw new PatternError(reason);
}

const TABULATED = new WeakMap<Rule, LifeLikeRule>();

/** A solvable rule of any family, such as a rule file with two states, as one with a `table`. */
export function tabulated(rule: Rule): LifeLikeRule {
  if (rule.family === 'life') return rule;
  const nextOf = (code: number) => nextState(rule, (dx, dy) => (code >> (3 * dy + dx + 4)) & 1);
  const result = TABULATED.get(rule) ?? {
    ...LIFE,
    text: rule.text,
    table: Uint8Array.from({ length: 512 }, (_, code) => nextOf(code)),
    hexagonal: rule.hexagonal,
  };
  TABULATED.set(rule, result);
  return result;
}
