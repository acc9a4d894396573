// Gathers the census pieces that may be parts of one object, so that they can be tried together.
import { grow, rectAround, type Cell } from '../../life/geometry/geometry.ts';
import type { Scene } from '../../life/scene.ts';
import { shifted } from './clusters.ts';
import type { CensusPiece } from './recogniser.ts';
import { bucketSideFor, RectIndex } from './rect-index.ts';

/** A piece of a group, with its cells moved by whole boards so that the group is in one piece across a wrapped edge. */
export interface GroupMember {
  readonly piece: CensusPiece;
  readonly cells: readonly Cell[];
}

const PIECES_BETWEEN_PAUSES = 256;

/**
 * Groups each unknown piece with everything within `reach` of it. The group spreads on from unknown pieces, but not
 * from known ones. It yields null now and then, so that a caller can pause.
 */
export function* groupsAroundUnknown(
  pieces: readonly CensusPiece[],
  reach: number,
  { board, rule }: Scene,
): Generator<GroupMember[] | null> {
  const index = new RectIndex<CensusPiece>(board, bucketSideFor(rule));
  for (const [count, piece] of pieces.entries()) {
    index.add(piece, rectAround(piece.cells));
    if (count % PIECES_BETWEEN_PAUSES === 0) yield null;
  }

  // An unknown piece is in only one group, so the index need not offer it again.
  const grouped = new Set<CensusPiece>();
  let searches = 0;
  for (const seed of pieces) {
    if (seed.known || grouped.has(seed)) continue;
    const group = new Map([[seed, { rect: rectAround(seed.cells), dx: 0, dy: 0 }]]);
    grouped.add(seed);
    for (const [piece, { rect }] of group) {
      if (piece.known) continue;
      for (const near of index.overlapping(grow(rect, reach), grouped)) {
        if (!group.has(near.item)) group.set(near.item, near);
        if (!near.item.known) grouped.add(near.item);
      }
      searches++;
      if (searches % PIECES_BETWEEN_PAUSES === 0) yield null;
    }
    yield [...group].map(([piece, { dx, dy }]) => ({
      piece,
      cells: dx === 0 && dy === 0 ? piece.cells : shifted(piece.cells, dx, dy),
    }));
  }
}
