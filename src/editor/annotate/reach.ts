// Which mark a pointer is on.
import type { Mark } from '../../life/annotations.ts';
import { clamp } from '../../life/bits.ts';
import { contains, grow, rectAround, type Point, type Rect } from '../../life/geometry/geometry.ts';
import { pathOf } from '../../life/geometry/marks.ts';
import { layOut, placeOf, showsAt, showsDuring } from '../guide/mark-layout.ts';
import type { MarkNeeds } from './marks.ts';

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  return Math.hypot(point.x - from.x - along * dx, point.y - from.y - along * dy);
}

const pathOnCanvas = ({ viewport }: MarkNeeds, mark: Mark) =>
  pathOf(mark).map((point) => placeOf(viewport.camera, point));

/** What a mark takes of the canvas. */
export function extentOf(needs: MarkNeeds, mark: Mark): Rect {
  const { viewport, surface } = needs;
  if (mark.kind === 'label') return layOut(mark, viewport.camera, viewport.size, surface.measureText).rect;
  return rectAround(pathOnCanvas(needs, mark));
}

/** The place of the topmost, or -1. Labels lie over lines. */
export function markAt(needs: MarkNeeds, marks: readonly Mark[], position: Point, reachPx: number): number {
  const generation = Number(needs.live.getState().generation);
  const isOn = (mark: Mark) => {
    if (!showsAt(mark, needs.viewport.camera.scale) || !showsDuring(mark, generation)) return false;
    if (mark.kind === 'label') return contains(grow(extentOf(needs, mark), reachPx / 2), position);
    const path = pathOnCanvas(needs, mark);
    return path.some((to, i) => i > 0 && distanceToSegment(position, path[i - 1], to) <= reachPx);
  };
  const label = marks.findLastIndex((mark) => mark.kind === 'label' && isOn(mark));
  return label >= 0 ? label : marks.findLastIndex(isOn);
}

/** The nearest of a mark's corners and ends, by its place in the mark's path, or -1. */
export function handleAt(needs: MarkNeeds, mark: Mark, position: Point, reachPx: number): number {
  const distances = pathOnCanvas(needs, mark).map(({ x, y }) => Math.hypot(x - position.x, y - position.y));
  const least = Math.min(...distances);
  return mark.kind !== 'label' && least <= reachPx ? distances.indexOf(least) : -1;
}
