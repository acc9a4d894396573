import type { Mark } from '../../life/annotations.ts';
import { cornersOf, grow, intersect, rectAround, type Rect } from '../../life/geometry/geometry.ts';
import { projectRect } from '../../life/geometry/hexagons.ts';
import { pathOf } from '../../life/geometry/marks.ts';
import type { Viewport } from '../view/viewport.ts';
import { showsAt } from './mark-layout.ts';

/** Around the cells of a shared board, so that they have some room to grow. */
const MARGIN_CELLS = 4;
/** A closer look hides part of the board, so it must gain this much. */
const LEAST_GAIN = 1.25;
/** Cells of this size can be told apart, and the empty room around them may be where they are going. */
const CLEAR_PX = 10;

/** All of a pattern and its marks. Those that belong to a much closer or wider view than that are left out. */
export function contentOf(bounds: Rect | null, marks: readonly Mark[], scale: number): Rect | null {
  const shown = marks.filter((mark) => showsAt(mark, scale));
  const points = [...(bounds ? cornersOf(bounds) : []), ...shown.flatMap(pathOf)];
  return points.length > 0 ? rectAround(points) : null;
}

/** A view that was made on a larger screen leaves out as much of its empty part as makes its cells clear. */
export function closeIn(viewport: Viewport, content: Rect, ownScale: number): void {
  const { camera, size, visible } = viewport;
  const seen = intersect(grow(content, MARGIN_CELLS), visible);
  const { width, height } = projectRect(seen, camera.hexagonal);
  const scale = Math.min(ownScale, CLEAR_PX, size.width / width, size.height / height);
  if (width > 0 && height > 0 && scale >= camera.scale * LEAST_GAIN)
    viewport.show({ x: seen.x + seen.width / 2, y: seen.y + seen.height / 2, scale, canvas: size });
}
