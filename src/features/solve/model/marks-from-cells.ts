// Makes a search's marks from cells on the board, or from a pasted pattern.
import { behaviourOf } from '../../../analysis/behaviour.ts';
import { moves } from '../../../analysis/census/motion.ts';
import { patchHas, patchOf } from '../../../analysis/patch.ts';
import { cellKey, cellsInRect, keysOfPhases } from '../../../analysis/solve/cell-keys.ts';
import type { CellConstraint } from '../../../analysis/solve/question.ts';
import { MOST_GENERATIONS, refuseIf, whyRuleIsUnsolvable } from '../../../analysis/solve/solvable.ts';
import type { Editor } from '../../../editor/editor.ts';
import { decodeBoard } from '../../../formats/stored/saved-board.ts';
import { PatternError } from '../../../life/errors.ts';
import { contains, cornersOf, rectAround, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { finish } from '../../../life/jobs.ts';
import { cellsOf } from '../../../life/pattern/measure.ts';
import { translate, type Pattern } from '../../../life/pattern/pattern.ts';
import { PLANE } from '../../../life/topology/board.ts';
import type { PartialPattern } from '../../../tasks/read-types.ts';
import { rectOfBox, type SearchBox } from './search-box.ts';
import { MOST_BOX_SIDE } from './stored-search.ts';

/** The cells that may be stepped to find an oscillator's period, which is done on the page. */
const MOST_WORK = 500_000;
/** A pasted pattern's box gets this many cells on each side, in which later generations may spread. */
const ROOM_ROUND_PASTE = 1;

/** The board's live cells under the box, counted from its corner. */
async function cellsUnder(box: SearchBox, { board, playback }: Pick<Editor, 'board' | 'playback'>): Promise<Point[]> {
  playback.pauseIfPlaying();
  const { rule } = board.info;
  refuseIf(whyRuleIsUnsolvable(rule));
  const rect = rectOfBox(box.state.getState());
  const { cells } = decodeBoard(await board.ask('read', { part: rect }), () => rule).scene;
  if (!cells.root) throw new PatternError('Nothing on the board is alive within the box.');
  return cellsOf(translate(cells, -rect.x, -rect.y));
}

function marksIn(area: Rect, alive: readonly Point[], generation: number): CellConstraint[] {
  const live = keysOfPhases([alive]);
  return cellsInRect(area, PLANE).map((cell) => ({ ...cell, generation, alive: live.has(cellKey(cell)) }));
}

/** Marks the generation on show as the board's cells are, as far as those reach. The rest of the box is free. */
export async function copyBoardCells(box: SearchBox, editor: Pick<Editor, 'board' | 'playback'>): Promise<void> {
  const cells = await cellsUnder(box, editor);
  const { form, generation } = box.state.getState();
  const others = form.marks.filter((mark) => mark.generation !== generation);
  box.change({ marks: [...others, ...marksIn(rectAround(cells), cells, generation)] }, box.state.getState().corner);
}

/** Marks the cells that change in the oscillator under the box, in each of its generations, and takes its period. */
export async function keepRotor(box: SearchBox, editor: Pick<Editor, 'board' | 'playback'>): Promise<void> {
  const start = patchOf(await cellsUnder(box, editor));
  const conditions = { rule: editor.board.info.rule, parity: 0, work: MOST_WORK, longestPeriod: MOST_GENERATIONS };
  const behaviour = finish(behaviourOf(start, conditions));
  if (!behaviour || behaviour.isGun || behaviour.period === 1 || moves(behaviour))
    throw new PatternError(`The cells in the box were not seen to oscillate within ${MOST_GENERATIONS} generations.`);
  const { phases, period } = behaviour;
  const { form, corner } = box.state.getState();
  const reach = rectAround(phases.flatMap(cornersOf));
  if (!cornersOf(reach).every((cell) => contains({ ...form, x: 0, y: 0 }, cell)))
    throw new PatternError('The oscillator reaches beyond the box as it runs. Draw a larger box round it.');
  const marks = cellsInRect(reach, PLANE)
    .filter((cell) => phases.some((phase) => patchHas(phase, cell) !== patchHas(start, cell)))
    .flatMap((cell) => phases.map((phase, generation) => ({ ...cell, generation, alive: patchHas(phase, cell) })));
  box.change({ marks, period, dx: 0, dy: 0, symmetry: 'C1' }, corner);
}

/** Makes a pasted pattern the box's first generation, with its undecided cells free. */
export function markPartialPattern(box: SearchBox, { alive, undecided, size }: PartialPattern): void {
  const [width, height] = [size.width, size.height].map((side) => side + 2 * ROOM_ROUND_PASTE);
  if (Math.max(width, height) > MOST_BOX_SIDE)
    throw new PatternError(
      `This pattern needs a box of ${width} × ${height}, and the limit is ${MOST_BOX_SIDE} a side.`,
    );
  const inBox = (cells: Pattern) => cellsOf(translate(cells, ROOM_ROUND_PASTE, ROOM_ROUND_PASTE));
  const free = keysOfPhases([inBox(undecided)]);
  const marks = marksIn({ x: 0, y: 0, width, height }, inBox(alive), 0).filter((mark) => !free.has(cellKey(mark)));
  box.state.setState({ generation: 0 });
  box.change({ width, height, marks, symmetry: 'C1' });
}
