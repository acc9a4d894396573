// Finds the cells of a drawing that keep it from standing still.
import type { Point } from '../../life/geometry/geometry.ts';
import type { Job } from '../../life/jobs.ts';
import { withScope } from './attempt.ts';
import type { Formula } from './formula.ts';
import type { StillQuestion } from './question.ts';
import type { Literal, SatSolvers } from './sat-solver.ts';

/** The time that each question to the solver gets, apart from the first. */
const BUDGET_MS = 300;

/** Drops assumptions from a set that cannot hold, for as long as the rest still cannot. */
function* narrowed(formula: Formula, failed: readonly Literal[]): Job<readonly Literal[]> {
  let needed = failed;
  for (const literal of failed) {
    const others = needed.filter((other) => other !== literal);
    if (others.length < needed.length && formula.solve(BUDGET_MS, others) === false)
      needed = formula.solver.failedAssumptions();
    yield;
  }
  return needed;
}

/**
 * Groups of the drawing's cells, none of which can be alive all together in a still life within the box. The drawing
 * must be known to have no answer.
 */
export function findObstacles(drawing: StillQuestion, solvers: SatSolvers): Job<Point[][]> {
  const question = { ...drawing, mayRemove: true };
  return withScope<void, Point[][]>(
    { question, solvers, strategy: 'plain' },
    { box: question.box },
    function* ({ formula, literalAt }) {
      const remaining = new Map(question.cells.map((cell) => [literalAt(cell, 0), cell]));
      const groups: Point[][] = [];
      for (;;) {
        const verdict = formula.solve(BUDGET_MS, [...remaining.keys()]);
        if (verdict || (verdict === undefined && groups.length > 0)) return groups;
        yield;
        if (verdict === undefined) continue;
        const group = yield* narrowed(formula, formula.solver.failedAssumptions());
        groups.push(group.flatMap((literal) => remaining.get(literal) ?? []));
        for (const literal of group) remaining.delete(literal);
      }
    },
  );
}
