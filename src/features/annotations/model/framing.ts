import type { Annotations, Mark } from '../../../life/annotations.ts';
import { cornersOf, grow, intersect, rectAround, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { projectRect } from '../../../life/geometry/hexagons.ts';
import { pathOf } from '../../../life/geometry/marks.ts';
import type { Viewport } from '../../../editor/view/viewport.ts';
import { showsAt } from './mark-layout.ts';

/** Around the cells of a shared board, so that they have some room to grow. */
const MARGIN_CELLS = 4;
/** A closer look hides part of the board, so it must gain this much. */
const LEAST_GAIN = 1.25;
/** Cells of this size can be told apart, and the empty room around them may be where they are going. */
const CLEAR_PX = 10;
/** A closer look at a Fit or Classic board brings the Whole board button, which takes this much of the canvas's top. */
const BUTTON_PX = 52;
/** Twenty seconds at the usual speed. */
const GENERATIONS_WITHOUT_AN_END = 240;

/** All of a pattern and its marks. Those that belong to a much closer or wider view than that are left out. */
export function contentOf(bounds: Rect | null, marks: readonly Mark[], scale: number): Rect | null {
  const shown = marks.filter((mark) => showsAt(mark, scale));
  const points = [...(bounds ? cornersOf(bounds) : []), ...shown.flatMap(pathOf)];
  return points.length > 0 ? rectAround(points) : null;
}

/** For how many more generations the view must hold the cells: until the run loops or stops, or else for a while. */
export function generationsToHold({ loop, stop = 0, follow }: Annotations, generation: number): number {
  if (follow) return 0;
  const untilEnd = Math.min((loop ?? Infinity) - 1, stop > generation ? stop - generation : Infinity);
  return untilEnd === Infinity ? GENERATIONS_WITHOUT_AN_END : untilEnd;
}

/** The part of a shared view that is not empty. One that tracks cannot leave its `middle`, so it is as large on both sides of that. */
export function usedPartOf({ visible }: Viewport, content: Rect, middle?: Point): Rect {
  const used = intersect(grow(content, MARGIN_CELLS), visible);
  if (!middle) return used;
  const corners = cornersOf(used);
  return rectAround([...corners, ...corners.map(({ x, y }) => ({ x: 2 * middle.x - x, y: 2 * middle.y - y }))]);
}

const coveredPx = ({ arrangement }: Viewport) => (arrangement.home ? BUTTON_PX : 0);

/** The largest cells at which a part of the board is in view, up to a size at which they are clear. */
function scaleHolding(viewport: Viewport, part: Rect, ownScale: number): number {
  const { camera, size } = viewport;
  const { width, height } = projectRect(part, camera.hexagonal);
  return Math.min(ownScale, CLEAR_PX, size.width / width, Math.max(1, size.height - coveredPx(viewport)) / height);
}

export function showPart(viewport: Viewport, part: Rect, ownScale: number): void {
  const scale = scaleHolding(viewport, part, ownScale);
  const y = part.y + part.height / 2 - coveredPx(viewport) / 2 / scale;
  viewport.show({ x: part.x + part.width / 2, y, scale, canvas: viewport.size });
}

/** A view that was made on a larger screen leaves out as much of its empty part as makes its cells clear. */
export function zoomToUsedPart(viewport: Viewport, used: Rect, ownScale: number): void {
  const gains = scaleHolding(viewport, used, ownScale) >= viewport.camera.scale * LEAST_GAIN;
  if (used.width > 0 && used.height > 0 && gains) showPart(viewport, used, ownScale);
}
