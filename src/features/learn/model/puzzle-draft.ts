// Turns the studio's board into a puzzle: the selected cells are taken out, and what the board did is the goal.
import type { DerivedGoal, GoalVerdict } from '../../../analysis/goals/goal.ts';
import type { CoreParts } from '../../../editor/core-parts.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { decodeBoard } from '../../../formats/stored/saved-board.ts';
import { PatternError } from '../../../life/errors.ts';
import type { Rect } from '../../../life/geometry/geometry.ts';
import { patternOf } from '../../../life/pattern/builder.ts';
import { crop, erase, subtract } from '../../../life/pattern/combine.ts';
import { cellsOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import { EMPTY, type Pattern } from '../../../life/pattern/pattern.ts';
import { BLANK_SCENE, type Scene } from '../../../life/scene.ts';
import type { tasks as learnTasks } from '../tasks.ts';
import { checkPlayable, LIMITS, type OwnPuzzle } from './puzzle-link.ts';
import { bytesOf } from './scenes.ts';

/** A puzzle whose author has yet to choose one of the possible `goals`. */
export type PuzzleDraft = Pick<OwnPuzzle, 'scene' | 'area' | 'budget'> & { readonly goals: readonly DerivedGoal[] };

/**
 * The goal that is chosen for the author. It is never a `becomes` goal, whose yellow squares show what the answer turns
 * into and may look much like the answer.
 */
export const defaultGoalOf = ({ goals }: PuzzleDraft): DerivedGoal | undefined =>
  goals.find(({ kind }) => kind !== 'becomes');

/**
 * Whether a goal's yellow squares give the answer away: they cover all the cells to be found, or tracing those that are
 * in the area solves the puzzle.
 */
async function revealsAnswer(
  goal: DerivedGoal,
  { scene, area, budget }: Omit<PuzzleDraft, 'goals'>,
  answer: Pattern,
  judge: (scene: Scene) => Promise<GoalVerdict>,
): Promise<boolean> {
  if (goal.kind !== 'becomes') return false;
  const traced = crop(patternOf(goal.cells), area);
  if (!subtract(answer, traced).root) return true;
  if (roughPopulationOf(traced) > budget) return false;
  const cells = patternOf([...cellsOf(scene.cells), ...cellsOf(traced)]);
  return (await judge({ ...scene, cells })).isMet;
}

/**
 * Takes the cells in `area` out of the board, and finds the goals that the board meets with them and misses without
 * them. Rejects with the reason if there is no such goal.
 */
export async function draftPuzzle(
  { board, tasks }: Pick<CoreParts, 'board' | 'tasks'>,
  area: Rect,
  generations: number,
  signal: AbortSignal,
): Promise<PuzzleDraft> {
  const { rule } = board.info;
  checkPlayable({ rule, cells: EMPTY });
  if (!Number.isInteger(generations) || generations < 1 || generations > LIMITS.generations)
    throw new PatternError(`Give a whole number of steps, from 1 to ${formatCount(LIMITS.generations)}.`);
  const { cells, board: edges } = decodeBoard(await board.ask('read'), () => rule).scene;
  const whole = { ...BLANK_SCENE, rule, cells, board: edges };
  checkPlayable(whole);
  const answer = crop(cells, area);
  const budget = roughPopulationOf(answer);
  if (budget === 0) throw new PatternError('There are no live cells in the box. Drag it round some.');
  if (budget > LIMITS.budget)
    throw new PatternError(
      `The box has ${formatCount(budget)} live cells, and a puzzle may take out ${LIMITS.budget}.`,
    );
  const puzzle = { scene: { ...whole, cells: erase(cells, area) }, area, budget };
  return tasks.of<typeof learnTasks>('learn').runQuietly('The search for goals', signal, async (call) => {
    const candidates = await call('goalsOf', {
      whole: bytesOf(whole),
      lacking: bytesOf(puzzle.scene),
      generations,
      mostCells: LIMITS.squares,
    });
    const goals: DerivedGoal[] = [];
    for (const goal of candidates) {
      const judge = (scene: Scene) => call('judge', { board: bytesOf(scene), goals: [goal] });
      if (!(await revealsAnswer(goal, puzzle, answer, judge))) goals.push(goal);
    }
    if (goals.length > 0) return { ...puzzle, goals };
    const problem =
      candidates.length > 0
        ? 'The only goal for those cells would show them.'
        : 'The board does as well without those cells.';
    throw new PatternError(`${problem} Choose others, or another number of steps.`);
  });
}
