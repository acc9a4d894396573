import { modulo } from '../life/bits.ts';
import { grow, rectAround, type Point, type Rect } from '../life/geometry.ts';
import type { Board } from '../life/scene.ts';
import { CellMap } from './clusters.ts';
import type { Piece } from './recogniser.ts';

const BUCKET = 64;

/** A piece of a group, with its cells moved by whole boards so that the group is whole across a wrapped edge. */
export interface Member {
  readonly piece: Piece;
  readonly cells: readonly Point[];
}

interface Entry {
  readonly piece: Piece;
  readonly rect: Rect;
}

/** Each piece of unknown kind with everything within `reach` of it. Unknown pieces pass the chain on; known ones end it. */
export function* neighbourhoods(pieces: readonly Piece[], reach: number, board: Board): Generator<Member[]> {
  const torus = board.kind === 'bounded' && board.wrap ? board : null;
  const span = (start: number, length: number, side?: number): Set<number> => {
    const buckets = new Set<number>();
    for (let i = 0; i < length; i++) buckets.add(Math.floor((side ? modulo(start + i, side) : start + i) / BUCKET));
    return buckets;
  };
  const bucketsOf = ({ x, y, width, height }: Rect): Point[] => {
    const columns = [...span(x, width, torus?.width)];
    return [...span(y, height, torus?.height)].flatMap((row) => columns.map((column) => ({ x: column, y: row })));
  };
  const nearestCopy = (from: number, to: number, side?: number) => (side ? Math.round((to - from) / side) * side : 0);

  const entries = pieces.map((piece): Entry => ({ piece, rect: rectAround(piece.cells) }));
  const buckets = new CellMap<Entry[]>();
  for (const entry of entries) {
    for (const bucket of bucketsOf(entry.rect))
      buckets.set(bucket, [...(buckets.get(bucket.x, bucket.y) ?? []), entry]);
  }

  const grouped = new Set<Piece>();
  for (const seed of entries) {
    if (seed.piece.known || grouped.has(seed.piece)) continue;
    const group = new Map([[seed.piece, { rect: seed.rect, dx: 0, dy: 0 }]]);
    for (const [piece, { rect }] of group) {
      if (piece.known) continue;
      grouped.add(piece);
      const area = grow(rect, reach);
      for (const other of bucketsOf(area).flatMap(({ x, y }) => buckets.get(x, y) ?? [])) {
        if (group.has(other.piece)) continue;
        const { width, height } = other.rect;
        const dx = nearestCopy(other.rect.x + width / 2, rect.x + rect.width / 2, torus?.width);
        const dy = nearestCopy(other.rect.y + height / 2, rect.y + rect.height / 2, torus?.height);
        const [x, y] = [other.rect.x + dx, other.rect.y + dy];
        const near = x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
        if (near) group.set(other.piece, { rect: { x, y, width, height }, dx, dy });
      }
    }
    yield [...group].map(([piece, { dx, dy }]) => ({
      piece,
      cells: dx === 0 && dy === 0 ? piece.cells : piece.cells.map(({ x, y }) => ({ x: x + dx, y: y + dy })),
    }));
  }
}
