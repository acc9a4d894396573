// Where a periodic object is at any age, and whether a board has it there.
import { modulo } from '../../life/bits.ts';
import type { Cell } from '../../life/geometry/geometry.ts';
import { patternOf } from '../../life/pattern/builder.ts';
import { subtract } from '../../life/pattern/combine.ts';
import type { Pattern } from '../../life/pattern/pattern.ts';
import type { Scene } from '../../life/scene.ts';
import type { Board } from '../../life/topology/board.ts';
import { resolveCell } from '../../life/topology/resolve.ts';
import { CellMap } from '../census/cell-map.ts';
import { shifted, touchingOffsets } from '../census/clusters.ts';
import type { PlacedBehaviour } from '../census/confirm.ts';
import { pointsOf } from '../patch.ts';
import type { StateReader } from '../state-reader.ts';

/** An object's cells some generations later, or earlier if that is negative. They may lie beyond a wrapped edge. */
export function cellsAfter({ x, y, behaviour }: PlacedBehaviour, generations: number): Cell[] {
  const { phases, period, dx, dy } = behaviour;
  const cycles = Math.floor(generations / period);
  return shifted(pointsOf(phases[modulo(generations, period)]), x + cycles * dx, y + cycles * dy);
}

/** Wraps cells that may lie beyond an edge back onto the board. */
export const foldedOnto = (board: Board, cells: readonly Cell[]): Pattern =>
  patternOf(cells.flatMap((cell) => resolveCell(cell, board) ?? []));

export const withoutCells = (scene: Scene, cells: readonly Cell[]): Scene => ({
  ...scene,
  cells: subtract(scene.cells, foldedOnto(scene.board, cells)),
});

export const areAlive = (cells: readonly Cell[], stateAt: StateReader): boolean =>
  cells.every(({ x, y, state = 1 }) => stateAt(x, y) === state);

/**
 * Whether some cells are alive with no other cell touching them. Without that test, any 2 × 2 corner of an explosion
 * would pass for a block.
 */
export function standClear(cells: readonly Cell[], stateAt: StateReader, { board, rule }: Scene): boolean {
  if (!areAlive(cells, stateAt)) return false;
  const own = new CellMap<boolean>(board);
  for (const cell of cells) own.set(cell, true);
  const offsets = touchingOffsets(rule);
  return cells.every((cell) => shifted(offsets, cell.x, cell.y).every(({ x, y }) => own.get(x, y) || !stateAt(x, y)));
}
