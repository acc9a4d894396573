import { modulo } from '../../life/bits.ts';
import type { Point, Rect, Size } from '../../life/geometry/geometry.ts';
import type { Rule } from '../../life/rules/rule.ts';
import type { Board } from '../../life/topology/board.ts';
import { CellMap, wrapSizeOf } from './cell-map.ts';

/** An item and its rectangle, which has been moved by (dx, dy), in whole boards, to be near across a wrapped edge. */
export interface Near<T> {
  readonly item: T;
  readonly rect: Rect;
  readonly dx: number;
  readonly dy: number;
}

function bucketsAlong(start: number, length: number, bucketSide: number, side?: number): number[] {
  const buckets: number[] = [];
  for (let at = start, end = start + Math.min(length, side ?? length); at < end;) {
    const place = side ? modulo(at, side) : at;
    const bucket = Math.floor(place / bucketSide);
    buckets.push(bucket);
    at += Math.min((bucket + 1) * bucketSide, side ?? Infinity) - place;
  }
  return buckets;
}

const nearestCopy = (from: number, to: number, side?: number) => (side ? Math.round((to - from) / side) * side : 0);

/** A side for the buckets that suits a rule's objects. */
export const bucketSideFor = ({ range }: Rule): number => 64 * range;

/** A spatial index of items by their rectangles. An item costs time and memory by its area, not by its cells. */
export class RectIndex<T> {
  private readonly buckets = new CellMap<{ item: T; rect: Rect }[]>();
  private readonly wrapSize: Partial<Size>;

  constructor(
    board: Board,
    private readonly bucketSide: number,
  ) {
    this.wrapSize = wrapSizeOf(board);
  }

  add(item: T, rect: Rect): void {
    const entry = { item, rect };
    for (const bucket of this.bucketsOf(rect)) {
      const entries = this.buckets.get(bucket.x, bucket.y);
      if (entries) entries.push(entry);
      else this.buckets.set(bucket, [entry]);
    }
  }

  /**
   * The items that overlap an area. A large one may be listed more than once. Those in `spent` are left out, and
   * removed.
   */
  overlapping(area: Rect, spent?: ReadonlySet<T>): Near<T>[] {
    const found: Near<T>[] = [];
    for (const bucket of this.bucketsOf(area)) {
      const entries = this.buckets.get(bucket.x, bucket.y) ?? [];
      let kept = 0;
      for (const entry of entries) {
        if (spent?.has(entry.item)) continue;
        entries[kept++] = entry;
        const { width, height } = entry.rect;
        const dx = nearestCopy(entry.rect.x + width / 2, area.x + area.width / 2, this.wrapSize.width);
        const dy = nearestCopy(entry.rect.y + height / 2, area.y + area.height / 2, this.wrapSize.height);
        const x = entry.rect.x + dx;
        const y = entry.rect.y + dy;
        if (x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y)
          found.push({ item: entry.item, rect: { x, y, width, height }, dx, dy });
      }
      entries.length = kept;
    }
    return found;
  }

  private bucketsOf({ x, y, width, height }: Rect): Point[] {
    const buckets: Point[] = [];
    const columns = bucketsAlong(x, width, this.bucketSide, this.wrapSize.width);
    for (const row of bucketsAlong(y, height, this.bucketSide, this.wrapSize.height))
      for (const column of columns) buckets.push({ x: column, y: row });
    return buckets;
  }
}
