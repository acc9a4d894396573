// Turns the studio's board into a puzzle: the selected cells are taken out, and what the board did is the goal.
import type { FoundGoal } from '../../analysis/goals/goal.ts';
import { decodeBoard } from '../../formats/stored/saved-board.ts';
import { PatternError } from '../../life/errors.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { crop, erase } from '../../life/pattern/combine.ts';
import { roughPopulationOf } from '../../life/pattern/measure.ts';
import { EMPTY } from '../../life/pattern/pattern.ts';
import { BLANK_SCENE } from '../../life/scene.ts';
import type { CoreParts } from '../core-parts.ts';
import { formatCount } from '../numbers.ts';
import { bytesOf } from './scenes.ts';
import { checkPlayable, LIMITS, type OwnPuzzle } from './puzzle-link.ts';

export type Draft = Pick<OwnPuzzle, 'scene' | 'area' | 'budget'> & { readonly goals: readonly FoundGoal[] };

/** Each goal is met by the board as it is, and missed without the cells. Rejects with the reason if there is none. */
export async function draftPuzzle(
  { board, tasks }: Pick<CoreParts, 'board' | 'tasks'>,
  area: Rect,
  generations: number,
  signal: AbortSignal,
): Promise<Draft> {
  const { rule } = board.info;
  checkPlayable({ rule, cells: EMPTY });
  if (!Number.isInteger(generations) || generations < 1 || generations > LIMITS.generations)
    throw new PatternError(`Give a whole number of steps, from 1 to ${formatCount(LIMITS.generations)}.`);
  const { cells, board: edges } = decodeBoard(await board.ask('read'), () => rule).scene;
  const whole = { ...BLANK_SCENE, rule, cells, board: edges };
  checkPlayable(whole);
  const budget = roughPopulationOf(crop(cells, area));
  if (budget === 0) throw new PatternError('There are no live cells in the box. Drag it round some.');
  if (budget > LIMITS.budget)
    throw new PatternError(
      `The box has ${formatCount(budget)} live cells, and a puzzle may take out ${LIMITS.budget}.`,
    );
  const scene = { ...whole, cells: erase(cells, area) };
  const goals = await tasks.runQuietly('The search for goals', signal, (call) =>
    call('goalsOf', bytesOf(whole), bytesOf(scene), generations, LIMITS.squares),
  );
  if (goals.length === 0)
    throw new PatternError('The board does as well without those cells. Choose others, or another number of steps.');
  return { scene, area, budget, goals };
}
