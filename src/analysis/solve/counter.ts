import type { Job } from '../../life/jobs.ts';
import { FALSE, TRUE, type Formula } from './formula.ts';
import type { Literal } from './sat-solver.ts';

/** A number in unary: item i says that the number is more than i. */
export type UnaryNumber = readonly Literal[];

/** The literal that says that a number is at least `least`. */
export const atLeast = (number: UnaryNumber, least: number): Literal =>
  least <= 0 ? TRUE : (number[least - 1] ?? FALSE);

/**
 * Counts the true literals, up to `most`. The result is never too low, which is all that an upper bound needs. It sums
 * the two halves of the list, so literals that belong together should be next to each other.
 */
export function* countOfTrue(formula: Formula, literals: readonly Literal[], most: number): Job<UnaryNumber> {
  if (literals.length <= 1) return literals;
  const middle = literals.length >> 1;
  const left = yield* countOfTrue(formula, literals.slice(0, middle), most);
  const right = yield* countOfTrue(formula, literals.slice(middle), most);
  const sum = formula.newVariables(Math.min(most, literals.length));
  for (let a = 0; a <= left.length; a++) {
    for (let b = 0; b <= right.length && a + b <= sum.length; b++)
      formula.add([-atLeast(left, a), -atLeast(right, b), atLeast(sum, a + b)]);
    if (a % 16 === 15) yield;
  }
  return sum;
}
