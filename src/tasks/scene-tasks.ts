// The built-in tasks that take a board.
import { identify } from '../analysis/census/census.ts';
import { tally, type CensusEntry } from '../analysis/census/tally.ts';
import { type Escapes, escapesFrom } from '../analysis/escapes.ts';
import { writePattern, type Format, type PositionPolicy } from '../formats/write.ts';
import { RunLimitError } from '../life/errors.ts';
import type { Cell } from '../life/geometry/geometry.ts';
import type { Job } from '../life/jobs.ts';
import { populationOf } from '../life/pattern/measure.ts';
import { eachCell } from '../life/pattern/states.ts';
import { PLANE } from '../life/topology/board.ts';
import type { BoardInput, TaskContext } from './task.ts';

const MOST_CELLS_LISTED = 1_000_000n;

interface WriteInput extends BoardInput {
  readonly format: Format;
  /** Without its grid, a bounded board's cells are written as if on the plane. */
  readonly withGrid: boolean;
  readonly position?: PositionPolicy;
}

export function write(
  { board, format, withGrid, position }: WriteInput,
  { sceneOf }: Pick<TaskContext, 'sceneOf'>,
): string {
  const scene = sceneOf(board);
  return writePattern(withGrid ? scene : { ...scene, board: PLANE }, format, position);
}

/** Lists the cells that are not in state 0, in reading order. */
export function cells({ board }: BoardInput, { sceneOf }: TaskContext): Required<Cell>[] {
  const pattern = sceneOf(board).cells;
  if (populationOf(pattern) > MOST_CELLS_LISTED)
    throw new RunLimitError(
      'There are over 1,000,000 cells here, which is too many to list. Ask for a part of the board.',
    );
  const listed = Array.from(eachCell(pattern), ({ x, y, state }) => ({ x: Number(x), y: Number(y), state }));
  return listed.sort((a, b) => a.y - b.y || a.x - b.x);
}

/** Counts the objects of each kind, commonest first. */
export function* census({ board }: BoardInput, { sceneOf, resources }: TaskContext): Job<CensusEntry[]> {
  return tally(yield* identify(sceneOf(board), resources));
}

/** Finds the spaceships that have left the rest of the pattern behind. */
export function escapes({ board }: BoardInput, { sceneOf }: TaskContext): Job<Escapes> {
  return escapesFrom(sceneOf(board));
}
