import { forEachLeaf } from '../life/pattern/measure.ts';
import { stateIn, translate } from '../life/pattern/pattern.ts';
import type { Scene } from '../life/scene.ts';
import { resolveCell } from '../life/topology/resolve.ts';
import { CellMap } from './census/cell-map.ts';

export type StateReader = (x: number, y: number) => number;

/** Returns a function that gives the state at any position, on the board or across its wrapped edges. */
export function stateReader({ cells, board }: Scene): StateReader {
  const [left, top] = [cells.x, cells.y].map((corner) => Number(BigInt.asUintN(6, corner)));
  const leaves = new CellMap<Int32Array>();
  forEachLeaf(translate(cells, -left, -top), ({ bits }, x, y) => leaves.set({ x: x / 64, y: y / 64 }, bits));
  const onBoard: StateReader = (cellX, cellY) => {
    const x = cellX - left;
    const y = cellY - top;
    const bits = leaves.get(Math.floor(x / 64), Math.floor(y / 64));
    return bits ? stateIn(bits, (y & 63) * 2 + ((x >> 5) & 1), x & 31) : 0;
  };
  if (!(board.kind === 'plane' ? board.strip : board)?.wrap) return onBoard;
  return (x, y) => {
    const cell = resolveCell({ x, y }, board);
    return cell ? onBoard(cell.x, cell.y) : 0;
  };
}
