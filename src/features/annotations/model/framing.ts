// Works out which part of an annotated board to show when it opens, above all on a smaller screen than its author's.
import type { Viewport } from '../../../editor/view/viewport.ts';
import type { Annotations, Mark } from '../../../life/annotations.ts';
import { cornersOf, grow, intersect, rectAround, type Point, type Rect } from '../../../life/geometry/geometry.ts';
import { projectRect } from '../../../life/geometry/hexagons.ts';
import { pathOf } from '../../../life/geometry/marks.ts';
import { showsAt } from './mark-layout.ts';

/** The margin that is kept around the cells of a saved view, so that they can grow a little. */
const MARGIN_CELLS = 4;
/** Zooming in hides part of the board, so it is done only if the cells grow by at least this factor. */
const LEAST_ZOOM_FACTOR = 1.25;
/** Cells of this size can be told apart. Zooming in further would hide empty space that they may be heading for. */
const LEGIBLE_CELL_PX = 10;
/** Zooming in on a Fit or Classic board shows the Whole board button, which covers this much of the canvas's top. */
const BUTTON_PX = 52;
/** A run that neither loops nor stops is kept in view for this long, which is twenty seconds at the default speed. */
const GENERATIONS_WITHOUT_AN_END = 240;

/** The box around a pattern and its marks. Marks that do not show at this scale are left out. */
export function contentOf(bounds: Rect | null, marks: readonly Mark[], scale: number): Rect | null {
  const shown = marks.filter((mark) => showsAt(mark, scale));
  const points = [...(bounds ? cornersOf(bounds) : []), ...shown.flatMap(pathOf)];
  return points.length > 0 ? rectAround(points) : null;
}

/**
 * The number of coming generations whose cells must fit in the view: up to where the run loops or stops, if it does.
 */
export function generationsToKeepInView({ loop, stop = 0, follow }: Annotations, generation: number): number {
  if (follow) return 0;
  const untilEnd = Math.min((loop ?? Infinity) - 1, stop > generation ? stop - generation : Infinity);
  return untilEnd === Infinity ? GENERATIONS_WITHOUT_AN_END : untilEnd;
}

/**
 * The part of the view that has content. A tracking view must keep its `middle`, so the part is then made symmetric
 * about that point.
 */
export function usedPartOf({ visible }: Viewport, content: Rect, middle?: Point): Rect {
  const used = intersect(grow(content, MARGIN_CELLS), visible);
  if (!middle) return used;
  const corners = cornersOf(used);
  return rectAround([...corners, ...corners.map(({ x, y }) => ({ x: 2 * middle.x - x, y: 2 * middle.y - y }))]);
}

/** The height at the top of the canvas that the Whole board button would cover. */
const coveredPx = ({ arrangement }: Viewport) => (arrangement.home ? BUTTON_PX : 0);

/**
 * The largest scale at which a part of the board fits the canvas, but no more than is saved or is needed to be legible.
 */
function scaleToFit(viewport: Viewport, part: Rect, savedScale: number): number {
  const { camera, size } = viewport;
  const { width, height } = projectRect(part, camera.hexagonal);
  return Math.min(
    savedScale,
    LEGIBLE_CELL_PX,
    size.width / width,
    Math.max(1, size.height - coveredPx(viewport)) / height,
  );
}

export function showPart(viewport: Viewport, part: Rect, savedScale: number): void {
  const scale = scaleToFit(viewport, part, savedScale);
  const y = part.y + part.height / 2 - coveredPx(viewport) / 2 / scale;
  viewport.show({ x: part.x + part.width / 2, y, scale, canvas: viewport.size });
}

/** Zooms in on the used part of a view that was saved on a larger screen, if that makes the cells notably larger. */
export function zoomToUsedPart(viewport: Viewport, used: Rect, savedScale: number): void {
  const isWorthZooming = scaleToFit(viewport, used, savedScale) >= viewport.camera.scale * LEAST_ZOOM_FACTOR;
  if (used.width > 0 && used.height > 0 && isWorthZooming) showPart(viewport, used, savedScale);
}
