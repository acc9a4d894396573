// An attempt is one solver at work on one scope. It is a generator that yields each answer, and yields nothing whenever
// it can be paused. It returns once its scope has no further answer that is wanted.
import type { Job } from '../../life/jobs.ts';
import { encode, type CellLiterals, type SearchScope } from './encode.ts';
import { Formula } from './formula.ts';
import type { Question, Solution } from './question.ts';
import type { Literal, SatSolvers, SolverStrategy } from './sat-solver.ts';
import { skipCopies } from './skip-copies.ts';

export type Attempt = Generator<Solution | void, void>;

export interface AttemptContext {
  readonly question: Question;
  readonly solvers: SatSolvers;
  readonly strategy: SolverStrategy;
  /**
   * The answers so far, from any attempt on any thread. The list grows while an attempt is paused. In a search for the
   * fewest cells, the last is the best.
   */
  readonly known: readonly Solution[];
  /** How long the solver may run before the attempt next pauses. */
  readonly sliceMs: () => number;
}

export interface EncodedScope extends CellLiterals {
  readonly formula: Formula;
}

/** Encodes a scope, runs `work` on it, and frees the solver. */
export function* withScope<Update, Result>(
  { question, solvers, strategy }: Pick<AttemptContext, 'question' | 'solvers' | 'strategy'>,
  scope: SearchScope,
  work: (encoded: EncodedScope) => Generator<Update | void, Result>,
): Generator<Update | void, Result> {
  const formula = new Formula(solvers.create(scope.strategy ?? strategy));
  try {
    const literals = yield* encode(formula, question, scope);
    if (question.kind === 'periodic' && question.constraints.length === 0 && !scope.onlyKeys)
      skipCopies(formula, question, scope, literals);
    return yield* work({ ...literals, formula });
  } finally {
    formula.solver.dispose();
  }
}

/** Runs the solver, in slices, until it knows whether there is an answer. */
export function* decide(context: AttemptContext, formula: Formula, assumptions?: readonly Literal[]): Job<boolean> {
  for (;;) {
    const verdict = formula.solve(context.sliceMs(), assumptions);
    if (verdict !== undefined) return verdict;
    yield;
  }
}
