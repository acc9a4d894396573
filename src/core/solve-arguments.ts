// Checks a problem that was passed to `solve`, and turns it into a question.
import {
  boxOnBoard,
  checkSolvable,
  parentQuestion,
  periodicQuestion,
  stillQuestion,
  type Question,
} from '../analysis/solve/question.ts';
import { checkRuleHasSymmetry, searchSymmetryCalled } from '../analysis/solve/search-symmetries.ts';
import { grow, toRect, type Point } from '../life/geometry/geometry.ts';
import { patternOf } from '../life/pattern/builder.ts';
import { boundsOf, cellsOf } from '../life/pattern/measure.ts';
import { translate } from '../life/pattern/pattern.ts';
import { parseRuleWithoutFiles } from '../life/rules/parse-rule.ts';
import { LIFE } from '../life/rules/rule.ts';
import { BLANK_SCENE, type Scene } from '../life/scene.ts';
import { checkScene, quoted, wholeNumber } from './arguments.ts';
import type { ParentProblem, PeriodicProblem, Problem, StillProblem } from './solve-types.ts';

const DEFAULT_MARGIN = 2;

export interface PosedProblem {
  /** Null for an empty scene, which is its own answer. */
  readonly question: Question | null;
  /** Makes the scene that is returned, from an answer's first generation. */
  readonly sceneOf: (cells: readonly Point[]) => Scene;
}

export function numberFrom(value: unknown, subject: string, least = -Infinity, most = Infinity): number {
  const number = Number(wholeNumber(value, subject));
  if (number >= least && number <= most) return number;
  const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
  throw new RangeError(`${subject} must be ${range}, not ${number}.`);
}

function poseAroundScene(problem: ParentProblem | StillProblem): PosedProblem {
  const { scene } = problem;
  checkScene(scene);
  const { rule, board } = scene;
  const margin = numberFrom(problem.margin ?? DEFAULT_MARGIN, 'The margin', 0);
  const back = problem.kind === 'parent' ? numberFrom(problem.generations ?? 1, 'Generations', 1) : 0;
  const bounds = boundsOf(scene.cells);
  // Along an endless axis the cells may lie further out than a number can say, so they are searched near 0.
  const isEndless = (axis: 'x' | 'y') => board.kind === 'plane' && board.strip?.axis !== axis;
  const x = bounds && isEndless('x') ? bounds.x : 0n;
  const y = bounds && isEndless('y') ? bounds.y : 0n;
  const generation = scene.generation > back ? scene.generation - BigInt(back) : 0n;
  const sceneOf = (cells: readonly Point[]) => ({
    ...BLANK_SCENE,
    cells: translate(patternOf(cells), x, y),
    rule,
    board,
    generation,
  });

  // The size is checked before the cells are listed, since there may be billions.
  const box = bounds ? boxOnBoard(grow(toRect(bounds), margin), board) : { width: 0, height: 0 };
  checkSolvable(scene, box, Math.max(1, back));
  if (!bounds) return { question: null, sceneOf };
  const target = { cells: cellsOf(translate(scene.cells, -x, -y)), rule, board };
  return { question: back > 0 ? parentQuestion(target, back, margin) : stillQuestion(target, margin), sceneOf };
}

function posePeriodic(problem: PeriodicProblem): PosedProblem {
  const width = numberFrom(problem.width, 'The width', 1);
  const height = numberFrom(problem.height, 'The height', 1);
  const period = numberFrom(problem.period, 'The period', 1);
  const rule = parseRuleWithoutFiles(problem.rule ?? LIFE.text);
  const constraints = Array.from(problem.constraints ?? [], ({ x, y, alive, generation = 0 }) => {
    if (typeof alive !== 'boolean')
      throw new TypeError(`A constraint's alive must be true or false, not ${quoted(alive)}.`);
    return {
      x: numberFrom(x, "A constraint's x", 0, width - 1),
      y: numberFrom(y, "A constraint's y", 0, height - 1),
      generation: numberFrom(generation, "A constraint's generation", 0, period - 1),
      alive,
    };
  });
  const question = periodicQuestion({
    width,
    height,
    generations: period,
    dx: numberFrom(problem.dx ?? 0, 'dx'),
    dy: numberFrom(problem.dy ?? 0, 'dy'),
    symmetry: searchSymmetryCalled(problem.symmetry ?? 'C1'),
    rule,
    constraints,
  });
  checkRuleHasSymmetry(question.symmetry, rule);
  return { question, sceneOf: (cells) => ({ ...BLANK_SCENE, cells: patternOf(cells), rule }) };
}

export function pose(problem: Problem): PosedProblem {
  const kind: unknown = problem?.kind;
  if (kind !== 'parent' && kind !== 'still' && kind !== 'periodic')
    throw new RangeError(`The problem's kind must be parent, still or periodic, not ${quoted(kind)}.`);
  return problem.kind === 'periodic' ? posePeriodic(problem) : poseAroundScene(problem);
}
