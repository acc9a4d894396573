import { grow, rectAround, type Point } from '../life/geometry.ts';
import type { Board } from '../life/scene.ts';
import type { Piece } from './recogniser.ts';
import { RectIndex } from './rect-index.ts';

/** A piece of a group, with its cells moved by whole boards so that the group is whole across a wrapped edge. */
export interface Member {
  readonly piece: Piece;
  readonly cells: readonly Point[];
}

/** Each piece of unknown kind with everything within `reach` of it. Unknown pieces pass the chain on; known ones end it. */
export function* neighbourhoods(pieces: readonly Piece[], reach: number, board: Board): Generator<Member[]> {
  const index = new RectIndex<Piece>(board);
  for (const piece of pieces) index.add(piece, rectAround(piece.cells));

  const grouped = new Set<Piece>();
  for (const seed of pieces) {
    if (seed.known || grouped.has(seed)) continue;
    const group = new Map([[seed, { rect: rectAround(seed.cells), dx: 0, dy: 0 }]]);
    for (const [piece, { rect }] of group) {
      if (piece.known) continue;
      grouped.add(piece);
      for (const near of index.overlapping(grow(rect, reach))) if (!group.has(near.item)) group.set(near.item, near);
    }
    yield [...group].map(([piece, { dx, dy }]) => ({
      piece,
      cells: dx === 0 && dy === 0 ? piece.cells : piece.cells.map(({ x, y }) => ({ x: x + dx, y: y + dy })),
    }));
  }
}
