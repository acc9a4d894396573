// Finds parents, still lifes, oscillators and spaceships. The solver and all that it needs load on first use.
import type { Scene } from '../life/scene.ts';
import type { Problem, SolveOptions } from './solve-types.ts';

/**
 * A scene that answers the problem, and has been checked by running it. Null if it was proved that there is none within
 * the problem's bounds. Rejects with a `PatternError` for a rule, a board or a size that cannot be solved.
 */
export async function solve(problem: Problem, options: SolveOptions = {}): Promise<Scene | null> {
  const { solveProblem } = await import('./solve-problem.ts');
  return solveProblem(problem, options);
}
