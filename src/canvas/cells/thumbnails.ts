import type { Patch } from '../../analysis/patch.ts';
import type { Rect } from '../../life/geometry/geometry.ts';
import { THUMBNAIL } from '../../simulation/protocol.ts';

const LARGEST_CELL_PX = 12;

/** Null where there is no layout, as in test environments, which have no contexts either. */
function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  const context = canvas.clientWidth > 0 ? canvas.getContext('2d') : null;
  if (context) context.fillStyle = getComputedStyle(canvas).color;
  return context;
}

/** Draws cells so that an area of them is in the middle of a canvas, and as large as fits. */
export function drawPatch(canvas: HTMLCanvasElement, { x, y, width: columns, cells }: Patch, area: Rect): void {
  const ratio = window.devicePixelRatio || 1;
  const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  if (!context) return;
  const fitting = Math.min(LARGEST_CELL_PX * ratio, width / area.width, height / area.height);
  const cellPx = fitting >= 3 ? Math.floor(fitting) : fitting;
  const side = cellPx >= 6 ? cellPx - 1 : cellPx;
  const left = Math.floor((width - area.width * cellPx) / 2) + (x - area.x) * cellPx;
  const top = Math.floor((height - area.height * cellPx) / 2) + (y - area.y) * cellPx;
  context.clearRect(0, 0, width, height);
  context.beginPath();
  for (let i = cells.indexOf(1); i >= 0; i = cells.indexOf(1, i + 1))
    context.rect(left + (i % columns) * cellPx, top + Math.floor(i / columns) * cellPx, side, side);
  context.fill();
}

export function showThumbnail(canvas: HTMLCanvasElement, shades: Uint8Array): void {
  const context = contextOf(Object.assign(canvas, THUMBNAIL));
  shades.forEach((shade, i) => {
    if (!context || shade === 0) return;
    context.globalAlpha = shade / 255;
    context.fillRect(i % THUMBNAIL.width, Math.floor(i / THUMBNAIL.width), 1, 1);
  });
}
