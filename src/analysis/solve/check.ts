// Runs an answer on the board's own engines before anyone sees it, and finds out what object it is.
import type { Resources } from '../../life/engines/engine.ts';
import type { Job } from '../../life/jobs.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { sameCells, subtract } from '../../life/pattern/combine.ts';
import { cellsOf } from '../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../life/scene.ts';
import { Universe } from '../../life/universe.ts';
import { patchOf, sameShape } from '../patch.ts';
import { cellKey, cellsInRect, keysOfPhases } from './cell-keys.ts';
import type { Question, Solution } from './question.ts';

function withinWindow(cells: Pattern, { window, board }: Question): Pattern {
  if (!window) return cells;
  const keys = keysOfPhases([cellsInRect(window, board)]);
  return patternOf(cellsOf(cells).filter((cell) => keys.has(cellKey(cell))));
}

function endsRight(question: Question, { phases }: Solution, end: Pattern): boolean {
  const start = patternOf(phases[0]);
  const endsAs = (wanted: Pattern) => sameCells(withinWindow(end, question), withinWindow(wanted, question));
  if (question.kind === 'parent') return endsAs(patternOf(question.cells));
  if (question.kind === 'still')
    return endsAs(start) && (question.mayRemove === true || !subtract(patternOf(question.cells), start).root);
  const [first, ...later] = phases.map(patchOf);
  const comesBackSooner = later.some((phase) => sameShape(phase, first));
  return first.population > 0 && !comesBackSooner && endsAs(translate(start, question.dx, question.dy));
}

/** Throws unless running the answer gives each of its phases, and then what the question asked for. */
export function* checkByRunning(question: Question, solution: Solution, resources: Resources): Job {
  const { rule, board } = question;
  const universe = new Universe({ ...BLANK_SCENE, rule, board, cells: patternOf(solution.phases[0]) }, resources);
  let isRight = true;
  for (const cells of solution.phases) {
    isRight &&= sameCells(universe.scene.cells, patternOf(cells));
    yield* universe.advanceTo(universe.generation + 1n);
  }
  if (!isRight || !endsRight(question, solution, universe.scene.cells))
    throw new Error('The solver gave an answer that did not run as it should. This is a fault in LifeCanvas.');
}
