import { modulo } from '../life/bits.ts';
import type { Point, Rect, Size } from '../life/geometry.ts';
import type { Board } from '../life/scene.ts';
import { CellMap } from './clusters.ts';

const BUCKET = 64;

/** An item and its rectangle, which has been moved by (dx, dy), in whole boards, to be near across a wrapped edge. */
export interface Near<T> {
  readonly item: T;
  readonly rect: Rect;
  readonly dx: number;
  readonly dy: number;
}

function bucketsAlong(start: number, length: number, side?: number): number[] {
  const buckets = new Set<number>();
  for (let i = 0; i < length; i++) buckets.add(Math.floor((side ? modulo(start + i, side) : start + i) / BUCKET));
  return [...buckets];
}

const nearestCopy = (from: number, to: number, side?: number) => (side ? Math.round((to - from) / side) * side : 0);

/** Finds things by the rectangles that they take up. */
export class RectIndex<T> {
  private readonly buckets = new CellMap<{ item: T; rect: Rect }[]>();
  private readonly torus: Size | null;

  constructor(board: Board) {
    this.torus = board.kind === 'bounded' && board.wrap ? board : null;
  }

  add(item: T, rect: Rect): void {
    for (const bucket of this.bucketsOf(rect))
      this.buckets.set(bucket, [...(this.buckets.get(bucket.x, bucket.y) ?? []), { item, rect }]);
  }

  /** A large item may be listed more than once. */
  *overlapping(area: Rect): Generator<Near<T>> {
    for (const { item, rect } of this.bucketsOf(area).flatMap(({ x, y }) => this.buckets.get(x, y) ?? [])) {
      const { width, height } = rect;
      const dx = nearestCopy(rect.x + width / 2, area.x + area.width / 2, this.torus?.width);
      const dy = nearestCopy(rect.y + height / 2, area.y + area.height / 2, this.torus?.height);
      const [x, y] = [rect.x + dx, rect.y + dy];
      if (x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y)
        yield { item, rect: { x, y, width, height }, dx, dy };
    }
  }

  private bucketsOf({ x, y, width, height }: Rect): Point[] {
    const columns = bucketsAlong(x, width, this.torus?.width);
    return bucketsAlong(y, height, this.torus?.height).flatMap((row) =>
      columns.map((column) => ({ x: column, y: row })),
    );
  }
}
