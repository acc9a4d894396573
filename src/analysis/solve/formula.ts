import type { Literal, SatSolver } from './sat-solver.ts';

export const TRUE: Literal = 1;
export const FALSE: Literal = -1;

/** The solver needs about a millisecond to give this many variables a value. */
const VARIABLES_A_MS = 1000;

export const isConstant = (literal: Literal): boolean => literal === TRUE || literal === FALSE;

/** Clauses on their way into a solver. Known cells are `TRUE` or `FALSE`, and are folded away here. */
export class Formula {
  private lastVariable = TRUE;

  constructor(readonly solver: SatSolver) {
    solver.add([TRUE]);
  }

  newVariable(): Literal {
    this.lastVariable++;
    return this.lastVariable;
  }

  newVariables(count: number): Literal[] {
    return Array.from({ length: count }, () => this.newVariable());
  }

  /** Requires at least one of the literals to be true. */
  add(clause: readonly Literal[]): void {
    if (clause.includes(TRUE)) return;
    this.solver.add(clause.includes(FALSE) ? clause.filter((literal) => literal !== FALSE) : clause);
  }

  /** A literal that can be true only if `a` and `b` differ. */
  differs(a: Literal, b: Literal): Literal {
    if (a === b) return FALSE;
    const differ = this.newVariable();
    this.add([-differ, a, b]);
    this.add([-differ, -a, -b]);
    return differ;
  }

  /** A literal that can be true only if one of the literals is. */
  someOf(literals: readonly Literal[]): Literal {
    const some = this.newVariable();
    this.add([-some, ...literals]);
    return some;
  }

  /** Requires `a`, read as a binary number, to be at least `b`. */
  requireNotLess(a: readonly Literal[], b: readonly Literal[]): void {
    let areEqualSoFar = TRUE;
    for (const [index, digit] of a.entries()) {
      const other = b[index];
      if (digit === other) continue;
      const areStillEqual = this.newVariable();
      this.add([-areEqualSoFar, digit, -other]);
      this.add([-areEqualSoFar, digit, areStillEqual]);
      this.add([-areEqualSoFar, -other, areStillEqual]);
      areEqualSoFar = areStillEqual;
    }
  }

  /** A large formula gets more time than was asked for, or the solver would never reach a whole answer. */
  solve(budgetMs: number, assumptions: readonly Literal[] = []): boolean | undefined {
    return this.solver.solve(assumptions, Math.max(budgetMs, this.lastVariable / VARIABLES_A_MS));
  }
}
