import type { Mirror } from '../../../editor/state/ui-state.ts';
import { toStage } from '../../../life/geometry/camera.ts';
import type { Point } from '../../../life/geometry/geometry.ts';
import { project } from '../../../life/geometry/hexagons.ts';
import type { Pen } from '../../../canvas/pen.ts';
import { css } from '../../../canvas/theme.ts';

const placeOf = ({ camera }: Pen, point: Point): Point => toStage(camera, { ...point, width: 0, height: 0 });

function dot({ context }: Pen, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Draws the mirrors of a symmetry, and a ring round its centre. */
export function drawMirror(pen: Pen, { centre, axes }: Mirror): void {
  const { context, size, theme } = pen;
  const middle = placeOf(pen, centre);
  const far = Math.abs(middle.x) + Math.abs(middle.y) + size.width + size.height;
  context.beginPath();
  for (const { x, y } of axes.map((axis) => project(axis, pen.camera.hexagonal))) {
    context.moveTo(middle.x - x * far, middle.y - y * far);
    context.lineTo(middle.x + x * far, middle.y + y * far);
  }
  dot(pen, middle, 5);
  context.lineWidth = pen.hairline;
  context.strokeStyle = css(theme.highlight, 0.5);
  context.stroke();
}
