import type { Painter } from '../../../canvas/painter.ts';
import { css } from '../../../canvas/theme.ts';
import type { Mirror } from '../../../editor/state/ui-state.ts';
import { toStage } from '../../../life/geometry/camera.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { project } from '../../../life/geometry/hexagons.ts';

const canvasPositionOf = ({ camera }: Painter, point: Point): Point =>
  toStage(camera, { ...point, width: 0, height: 0 });

function traceCircle({ context }: Painter, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Draws the mirrors of a symmetry, and a ring round its centre. */
export function drawMirror(painter: Painter, { centre, axes }: Mirror): void {
  const { context, size, theme } = painter;
  const middle = canvasPositionOf(painter, centre);
  const far = Math.abs(middle.x) + Math.abs(middle.y) + size.width + size.height;
  context.beginPath();
  for (const { x, y } of axes.map((axis) => project(axis, painter.camera.hexagonal))) {
    context.moveTo(middle.x - x * far, middle.y - y * far);
    context.lineTo(middle.x + x * far, middle.y + y * far);
  }
  traceCircle(painter, middle, 5);
  context.lineWidth = painter.hairline;
  context.strokeStyle = css(theme.highlight, 0.5);
  context.stroke();
}
