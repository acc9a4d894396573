// Lines and dots that help a person to put cells in the right place.
import type { Ghost, Mirror } from '../../editor/state.ts';
import { clamp } from '../../life/bits.ts';
import { toStage } from '../../life/geometry/camera.ts';
import type { Point, Rect } from '../../life/geometry/geometry.ts';
import { project } from '../../life/geometry/hexagons.ts';
import type { Pen } from '../pen.ts';
import { css } from '../theme.ts';

const placeOf = ({ camera }: Pen, point: Point): Point => toStage(camera, { ...point, width: 0, height: 0 });

function dot({ context }: Pen, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function drawSnaps(pen: Pen, snaps: readonly Ghost[]): void {
  const { context, camera, theme } = pen;
  context.beginPath();
  for (const { centre } of snaps)
    dot(pen, placeOf(pen, { x: centre.x + 0.5, y: centre.y + 0.5 }), clamp(camera.scale / 4, 1.5, 5));
  context.fillStyle = css(theme.future);
  context.fill();
}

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

export function drawSpotlight(pen: Pen, rect: Rect): void {
  pen.outline(rect, css(pen.theme.future, 0.9), 2);
}
