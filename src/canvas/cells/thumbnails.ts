import type { Patch } from '../../analysis/patch.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { project, projectRect } from '../../life/geometry/hexagons.ts';
import { THUMBNAIL } from '../../simulation/protocol.ts';
import { css, type Colour } from '../theme.ts';

const LARGEST_CELL_PX = 12;

/** The canvas's context, set to fill with its CSS colour. Null where there is no layout, as in test environments. */
function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  const context = canvas.clientWidth > 0 ? canvas.getContext('2d') : null;
  if (context) context.fillStyle = getComputedStyle(canvas).color;
  return context;
}

function traceHexagon(context: CanvasRenderingContext2D, x: number, y: number, width: number): void {
  const radius = width / Math.sqrt(3);
  context.moveTo(x, y + radius);
  for (let corner = 1; corner < 6; corner++)
    context.lineTo(x + radius * Math.sin((corner * Math.PI) / 3), y + radius * Math.cos((corner * Math.PI) / 3));
}

/**
 * Draws a patch of cells, with the area `shown` centred and as large as fits. Without `colours` for the states, the
 * cells have the canvas's CSS colour.
 */
export function drawPatch(
  canvas: HTMLCanvasElement,
  { x, y, width: columns, cells }: Patch,
  shown: Rect,
  hexagonal = false,
  colours?: readonly Colour[],
  isOutline = false,
): void {
  const area = projectRect(shown, hexagonal);
  const ratio = window.devicePixelRatio || 1;
  const width = Math.round(canvas.clientWidth * ratio);
  const height = Math.round(canvas.clientHeight * ratio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  if (!context) return;
  const fitting = Math.min(LARGEST_CELL_PX * ratio, width / area.width, height / area.height);
  const cellPx = fitting >= 3 ? Math.floor(fitting) : fitting;
  const side = cellPx >= 6 ? cellPx - 1 : cellPx;
  const left = Math.floor((width - area.width * cellPx) / 2) - area.x * cellPx;
  const top = Math.floor((height - area.height * cellPx) / 2) - area.y * cellPx;
  context.clearRect(0, 0, width, height);
  for (const state of colours ? new Set(cells) : [1]) {
    if (state === 0) continue;
    if (colours) context.fillStyle = css(colours[state]);
    context.beginPath();
    for (let i = cells.indexOf(state); i >= 0; i = cells.indexOf(state, i + 1)) {
      const middle = project({ x: x + (i % columns) + 0.5, y: y + Math.floor(i / columns) + 0.5 }, hexagonal);
      if (hexagonal) traceHexagon(context, left + middle.x * cellPx, top + middle.y * cellPx, side);
      else context.rect(left + (middle.x - 0.5) * cellPx, top + (middle.y - 0.5) * cellPx, side, side);
    }
    context.strokeStyle = context.fillStyle;
    if (isOutline) context.stroke();
    else context.fill();
  }
}

/** Draws a stored board's thumbnail, in which each byte is the opacity of one pixel. */
export function showThumbnail(canvas: HTMLCanvasElement, shades: Uint8Array): void {
  const context = contextOf(Object.assign(canvas, THUMBNAIL));
  shades.forEach((shade, i) => {
    if (!context || shade === 0) return;
    context.globalAlpha = shade / 255;
    context.fillRect(i % THUMBNAIL.width, Math.floor(i / THUMBNAIL.width), 1, 1);
  });
}
