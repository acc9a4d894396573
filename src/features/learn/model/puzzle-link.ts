// Writes a user's own puzzle into a link, and reads it back. The link does not hold the answer.
import * as v from 'valibot';
import type { DerivedGoal } from '../../../analysis/goals/goal.ts';
import { formatCount } from '../../../editor/text/numbers.ts';
import { Base64Text, fromBase64, toBase64 } from '../../../formats/stored/base64.ts';
import { integerBetween } from '../../../formats/stored/board-header.ts';
import { decodeLink, encodeLink } from '../../../formats/stored/link.ts';
import { decodeBoard } from '../../../formats/stored/saved-board.ts';
import { PatternError } from '../../../life/errors.ts';
import { cornersOf, grow, rectAround, type Rect } from '../../../life/geometry/geometry.ts';
import { cellsOf, roughPopulationOf } from '../../../life/pattern/measure.ts';
import { parseRule } from '../../../life/rules/parse-rule.ts';
import type { Scene } from '../../../life/scene.ts';
import { PUZZLE_PREFIX } from './addresses.ts';
import { describeGoal } from './descriptions.ts';
import type { DrawStep } from './lesson-types.ts';
import { bytesOf } from './scenes.ts';

/**
 * The most that a shared puzzle may have: live cells, cells to find, generations, yellow squares, and characters of
 * text.
 */
export const LIMITS = { cells: 5000, budget: 50, generations: 2000, squares: 200, title: 60, hint: 240 };
const VIEW_MARGIN = 3;

const coordinate = integerBetween(-(2 ** 40), 2 ** 40);
const generationCount = integerBetween(1, LIMITS.generations);
const count = v.optional(integerBetween(0, 2 ** 40));

const StoredPuzzle = v.object({
  title: v.pipe(v.string(), v.maxLength(LIMITS.title)),
  hint: v.pipe(v.string(), v.maxLength(LIMITS.hint)),
  board: Base64Text,
  area: v.object({
    x: coordinate,
    y: coordinate,
    width: integerBetween(1, 2 ** 40),
    height: integerBetween(1, 2 ** 40),
  }),
  budget: integerBetween(1, LIMITS.budget),
  goal: v.variant('kind', [
    v.object({ kind: v.literal('repeats'), period: generationCount, moves: v.optional(v.boolean()) }),
    v.object({ kind: v.literal('count'), at: generationCount, least: count, most: count }),
    v.object({ kind: v.literal('lasts'), least: generationCount }),
    v.object({
      kind: v.literal('becomes'),
      at: generationCount,
      among: v.optional(v.boolean()),
      cells: v.pipe(v.array(v.object({ x: coordinate, y: coordinate })), v.minLength(1), v.maxLength(LIMITS.squares)),
    }),
  ]),
});

export interface OwnPuzzle {
  readonly title: string;
  readonly hint: string;
  /** The board, with the cells of `area` removed. */
  readonly scene: Scene;
  readonly area: Rect;
  readonly budget: number;
  readonly goal: DerivedGoal;
}

/** Throws if a puzzle cannot be played on this scene. */
export function checkPlayable({ rule, cells }: Pick<Scene, 'rule' | 'cells'>): void {
  if (rule.family !== 'life' || rule.background !== 'dead')
    throw new PatternError('A puzzle needs a rule like Life’s: two states, the nearest neighbours, and no B0.');
  if (roughPopulationOf(cells) > LIMITS.cells)
    throw new PatternError(`A puzzle may have at most ${formatCount(LIMITS.cells)} live cells.`);
}

/** Returns the fragment of the puzzle's link. */
export async function encodePuzzle({ scene, ...rest }: OwnPuzzle): Promise<string> {
  const stored = v.safeParse(StoredPuzzle, { ...rest, board: toBase64(bytesOf(scene)) });
  if (!stored.success) throw new PatternError('These cells are too far from the middle of the plane for a puzzle.');
  const fragment = await encodeLink(new TextEncoder().encode(JSON.stringify(stored.output)), PUZZLE_PREFIX);
  if (fragment === null) throw new PatternError('This board is too large for a link.');
  return fragment;
}

/** Reads a link's fragment as a step to play. Rejects with a `PatternError` if the link is damaged. */
export async function decodePuzzle(fragment: string): Promise<DrawStep & { title: string }> {
  const text = new TextDecoder().decode(await decodeLink(fragment, PUZZLE_PREFIX));
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), StoredPuzzle), text);
  if (!stored.success) throw new PatternError('This link is damaged: it does not hold a puzzle.');
  const { title, hint, area, budget, goal } = stored.output;
  const { scene } = decodeBoard(fromBase64(stored.output.board), ({ rule }) => parseRule(rule));
  checkPlayable(scene);
  const cells = cellsOf(scene.cells);
  const around = rectAround([...cells, ...cornersOf(area), ...(goal.kind === 'becomes' ? goal.cells : [])]);
  return {
    kind: 'draw',
    title: title.trim() || 'A shared puzzle',
    ask: `${describeGoal(goal)}. Add up to ${budget === 1 ? 'one cell' : `${budget} cells`} in the blue box.`,
    hint: hint.trim() || 'Look at what each cell will do next.',
    aid: hint.trim() ? undefined : 'why',
    view: grow(around, VIEW_MARGIN),
    goals: [goal],
    rule: scene.rule,
    board: scene.board,
    cells,
    area,
    budget,
  };
}
