import { grow, rectAround, type Cell, type Point } from '../../life/geometry/geometry.ts';
import { SELF, type Rule } from '../../life/rules/rule.ts';
import { PLANE, type Board } from '../../life/topology/board.ts';
import { CellMap } from './cell-map.ts';
import { RectIndex } from './rect-index.ts';

/** Up to this reach, it is cheap to look at every position round a cell. */
const WIDEST_SEARCH = 5;

export const shifted = (cells: readonly Cell[], dx: number, dy: number): Cell[] =>
  cells.map(({ x, y, state }) => (state ? { x: x + dx, y: y + dy, state } : { x: x + dx, y: y + dy }));

/** The offsets of a cell itself, of its neighbours, and of the cells that have it as a neighbour. */
export const touchingOffsets = ({ neighbours }: Rule): Point[] =>
  Array.from({ length: 9 }, (_, bit) => bit)
    .filter((bit) => (neighbours | SELF) & ((1 << bit) | (256 >> bit)))
    .map((bit) => ({ x: (bit % 3) - 1, y: Math.floor(bit / 3) - 1 }));

function* eachNearCluster(cells: readonly Cell[], reach: number, board: Board): Generator<Cell[] | null> {
  // The state of each cell that is in no group yet.
  const waiting = new CellMap<number>(board);
  for (const [count, cell] of cells.entries()) {
    waiting.set(cell, cell.state ?? 1);
    if (count % 1024 === 0) yield null;
  }
  for (const seed of cells) {
    if (!waiting.get(seed.x, seed.y)) continue;
    waiting.set(seed, 0);
    const group = [seed];
    for (let i = 0; i < group.length; i++) {
      const { x, y } = group[i];
      for (let dy = -reach; dy <= reach; dy++) {
        for (let dx = -reach; dx <= reach; dx++) {
          const state = waiting.get(x + dx, y + dy);
          if (!state) continue;
          group.push(state === 1 ? { x: x + dx, y: y + dy } : { x: x + dx, y: y + dy, state });
          waiting.set(group[group.length - 1], 0);
        }
      }
      if (i % 256 === 255) yield null;
    }
    yield group;
  }
}

/**
 * Clusters at a long reach. The cells in a square as wide as the reach all belong together, so only the boxes round
 * such clumps are compared.
 */
function* eachFarCluster(cells: readonly Cell[], reach: number, board: Board): Generator<Cell[] | null> {
  const squares = new CellMap<Cell[]>();
  const clumps = [] as Cell[][];
  for (const [count, cell] of cells.entries()) {
    const square = { x: Math.floor(cell.x / reach), y: Math.floor(cell.y / reach) };
    const clump = squares.get(square.x, square.y) ?? [];
    if (clump.length === 0) {
      clumps.push(clump);
      squares.set(square, clump);
    }
    clump.push(cell);
    if (count % 1024 === 0) yield null;
  }
  const index = new RectIndex<Cell[]>(board, 2 * reach);
  for (const [count, clump] of clumps.entries()) {
    index.add(clump, rectAround(clump));
    if (count % 256 === 0) yield null;
  }
  const grouped = new Set<Cell[]>();
  for (const seed of clumps) {
    if (grouped.has(seed)) continue;
    grouped.add(seed);
    const group = [{ item: seed, rect: rectAround(seed), dx: 0, dy: 0 }];
    for (const [count, { rect }] of group.entries()) {
      for (const near of index.overlapping(grow(rect, reach), grouped)) {
        if (grouped.has(near.item)) continue;
        grouped.add(near.item);
        group.push(near);
      }
      if (count % 64 === 63) yield null;
    }
    yield group.flatMap(({ item, dx, dy }) => shifted(item, dx, dy));
  }
}

/**
 * Groups cells that lie within `reach` of one another, or at a long reach nearly so. A group that crosses a wrapped
 * edge comes out whole, with some coordinates beyond the edge. It yields null now and then, so that a caller can pause.
 */
export const eachCluster = (cells: readonly Cell[], reach: number, board = PLANE): Generator<Cell[] | null> =>
  (reach > WIDEST_SEARCH ? eachFarCluster : eachNearCluster)(cells, reach, board);

export const clusters = (cells: readonly Cell[], reach: number, board?: Board): Cell[][] =>
  [...eachCluster(cells, reach, board)].filter((group) => group !== null);
