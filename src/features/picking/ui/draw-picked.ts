import type { CellLayer } from '../../../canvas/cells/cell-layer.ts';
import { shadesOf } from '../../../canvas/cells/palettes.ts';
import type { DrawnState } from '../../../canvas/drawn-state.ts';
import { drawFaintly } from '../../../canvas/overlays/stamp-and-selection.ts';
import type { Painter } from '../../../canvas/painter.ts';
import { css } from '../../../canvas/theme.ts';
import { pickedIn } from '../../../editor/state/selected-part.ts';
import { toStage } from '../../../life/geometry/camera.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { translate } from '../../../life/pattern/pattern.ts';
import { portionsOf } from '../../../life/topology/board.ts';
import { outlineOf } from '../model/geometry.ts';

/** The outline passes the middles of an object's outermost cells at this many cells, and this many pixels more. */
const CLEARANCE = { cells: 0.85, px: 3 };

/** Adds to the path a line that goes round some corners at a distance, clockwise, with round bends. */
function traceAround(context: CanvasRenderingContext2D, corners: readonly Point[], radius: number): void {
  const outwards = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2;
  for (const [index, corner] of corners.entries()) {
    const start = outwards(corners[(index || corners.length) - 1], corner);
    const end = corners.length > 1 ? outwards(corner, corners[(index + 1) % corners.length]) : start + 2 * Math.PI;
    if (index === 0) context.moveTo(corner.x + radius * Math.cos(start), corner.y + radius * Math.sin(start));
    context.arc(corner.x, corner.y, radius, start, end);
  }
  context.closePath();
}

/** Outlines each picked object and tints its cells. While the objects are in the hand, their old place is faded out. */
export function drawPicked(painter: Painter, shown: DrawnState, scratch: CellLayer): void {
  const state = shown.ui.getState();
  const picked = pickedIn(state);
  if (!picked) return;
  const { context, camera, theme } = painter;
  const isLifted = state.stamp !== null;
  const tint = shadesOf(isLifted ? theme.background : theme.highlight);
  for (const { rect, dx, dy } of portionsOf(picked, state.info.board))
    drawFaintly(painter, shown, scratch, translate(picked.only, dx, dy), rect, tint, isLifted ? 0.85 : 0.7);

  context.beginPath();
  for (const { dx, dy } of portionsOf(picked, state.info.board)) {
    const onStage = ({ x, y }: Point) => toStage(camera, { x: x + dx + 0.5, y: y + dy + 0.5, width: 0, height: 0 });
    for (const { cells } of picked.objects)
      traceAround(context, outlineOf(cells).map(onStage), CLEARANCE.cells * camera.scale + CLEARANCE.px);
  }
  context.fillStyle = css(theme.highlight, 0.12);
  if (!isLifted) context.fill();
  context.setLineDash(isLifted ? [4, 4] : []);
  context.lineWidth = isLifted ? painter.hairline : 1.5;
  context.strokeStyle = css(theme.highlight, isLifted ? 0.4 : 0.9);
  context.stroke();
  context.setLineDash([]);
}
