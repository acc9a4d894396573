// Finds the mark or the handle that a pointer is on.
import type { Mark } from '../../../life/annotations.ts';
import { clamp } from '../../../life/bits.ts';
import { contains, grow, rectAround, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { pathOf } from '../../../life/geometry/marks.ts';
import type { MarkDependencies } from './edit-marks.ts';
import { placeLabels } from './label-spacing.ts';
import { layOut, canvasPositionOf, showsAt, showsDuring } from './mark-layout.ts';

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  return Math.hypot(point.x - from.x - along * dx, point.y - from.y - along * dy);
}

const pathOnCanvas = ({ viewport }: MarkDependencies, mark: Mark) =>
  pathOf(mark).map((point) => canvasPositionOf(viewport.camera, point));

const isShown = ({ viewport, live }: MarkDependencies, mark: Mark) =>
  showsAt(mark, viewport.camera.scale) && showsDuring(mark, Number(live.getState().generation));

/** The rectangle that each mark covers on the canvas. Labels push each other aside, so all are laid out together. */
export function extentsOf(dependencies: MarkDependencies, marks: readonly Mark[]): Rect[] {
  const { camera, size } = dependencies.viewport;
  const { measureText } = dependencies.markView;
  const labels = marks.filter((mark) => mark.kind === 'label').filter((label) => isShown(dependencies, label));
  const rects = new Map(placeLabels(labels, camera, size, measureText).map(({ label, rect }) => [label, rect]));
  return marks.map((mark) =>
    mark.kind === 'label'
      ? (rects.get(mark) ?? layOut(mark, camera, size, measureText).rect)
      : rectAround(pathOnCanvas(dependencies, mark)),
  );
}

/** The index of the topmost mark at a position on the canvas, or -1. Labels lie over lines. */
export function markAt(
  dependencies: MarkDependencies,
  marks: readonly Mark[],
  position: Point,
  tolerancePx: number,
): number {
  const extents = extentsOf(dependencies, marks);
  const labelWithin = (px: number) =>
    marks.findLastIndex(
      (mark, i) => mark.kind === 'label' && isShown(dependencies, mark) && contains(grow(extents[i], px), position),
    );
  const isOnLine = (mark: Mark) => {
    if (!isShown(dependencies, mark)) return false;
    const path = pathOnCanvas(dependencies, mark);
    return path.some((to, i) => i > 0 && distanceToSegment(position, path[i - 1], to) <= tolerancePx);
  };
  // Labels may lie edge to edge, so one that is right under the pointer comes before one that is only near it.
  return (
    [labelWithin(0), labelWithin(tolerancePx / 2), marks.findLastIndex(isOnLine)].find((index) => index >= 0) ?? -1
  );
}

/** The index in a mark's path of the corner or end at a position on the canvas, or -1. Labels have no handles. */
export function handleAt(dependencies: MarkDependencies, mark: Mark, position: Point, tolerancePx: number): number {
  const distances = pathOnCanvas(dependencies, mark).map(({ x, y }) => Math.hypot(x - position.x, y - position.y));
  const least = Math.min(...distances);
  return mark.kind !== 'label' && least <= tolerancePx ? distances.indexOf(least) : -1;
}
