// Frames a drawing for a script whose zooms are scaled to whatever canvas shows it.
import { roundCoordinate } from '../../../life/annotations.ts';
import { grow, type Rect, type Size } from '../../../life/geometry/geometry.ts';

export const TICKS_A_SECOND = 60;
/** The longer side of the canvas that a script's zooms are written for. Other viewers use them unscaled. */
const CANVAS_PX = 560;
/** The margin round a drawing, as a share of its longer side, and at least. */
const MARGIN_SHARE = 0.06;
const LEAST_MARGIN_CELLS = 10;
/** Above and below a drawing, this share of its height is left free, since buttons lie over the canvas's lower edge. */
const BUTTONS_SHARE = 0.11;
/** A view is at least this wide and high, so that a drawing of a few dots does not fill the screen. */
const SMALLEST_VIEW_CELLS = 60;

/** Keeps a zoom short in a file and in a link. */
const rounded = (zoom: number) => Number(zoom.toPrecision(3));

/** The zoom at which the canvas's longer side shows this many cells. */
export const zoomToShow = (cells: number, canvas: Size): number =>
  rounded(Math.max(canvas.width, canvas.height) / cells);

/** A canvas of the same shape as some cells with their margin, and the view in which they fill it. */
export function framingOf(cells: Rect, marginCells?: number, smallestViewCells = SMALLEST_VIEW_CELLS) {
  const margin = marginCells ?? Math.max(LEAST_MARGIN_CELLS, MARGIN_SHARE * Math.max(cells.width, cells.height));
  const shown = grow(cells, margin);
  const width = Math.max(shown.width, smallestViewCells);
  const height = Math.max(shown.height, cells.height * (1 + 2 * BUTTONS_SHARE), smallestViewCells);
  const zoom = rounded(CANVAS_PX / Math.max(width, height));
  return {
    canvas: { width: Math.ceil(width * zoom), height: Math.ceil(height * zoom) },
    whole: { x: roundCoordinate(cells.x + cells.width / 2), y: roundCoordinate(cells.y + cells.height / 2), zoom },
  };
}
