import type { Patch } from '../../analysis/patch.ts';
import type { Rect, Size } from '../../life/geometry/geometry.ts';
import { project, projectRect } from '../../life/geometry/hexagons.ts';
import { THUMBNAIL } from '../../simulation/protocol.ts';
import { css, type Colour } from '../theme.ts';

const LARGEST_CELL_PX = 12;

/**
 * A canvas's size and colour in CSS. They are read apart from drawing: resizing one canvas of a list and then reading
 * the next one's would have the browser lay the list out again for each.
 */
export interface CanvasStyle extends Size {
  readonly colour: string;
}

/** Null where there is no layout, as in test environments. */
export function styleOf(canvas: HTMLCanvasElement): CanvasStyle | null {
  const { clientWidth: width, clientHeight: height } = canvas;
  return width > 0 ? { width, height, colour: getComputedStyle(canvas).color } : null;
}

interface PatchLook {
  readonly hexagonal?: boolean;
  /** By state. Without them, the cells have the canvas's CSS colour. */
  readonly colours?: readonly Colour[];
  readonly isOutline?: boolean;
}

function traceHexagon(context: CanvasRenderingContext2D, x: number, y: number, width: number): void {
  const radius = width / Math.sqrt(3);
  context.moveTo(x, y + radius);
  for (let corner = 1; corner < 6; corner++)
    context.lineTo(x + radius * Math.sin((corner * Math.PI) / 3), y + radius * Math.cos((corner * Math.PI) / 3));
}

/** Draws a patch of cells, with the area `shown` centred and as large as fits. */
export function drawPatch(
  canvas: HTMLCanvasElement,
  style: CanvasStyle,
  { x, y, width: columns, cells }: Patch,
  shown: Rect,
  { hexagonal = false, colours, isOutline }: PatchLook,
): void {
  const area = projectRect(shown, hexagonal);
  const ratio = window.devicePixelRatio || 1;
  const width = Math.round(style.width * ratio);
  const height = Math.round(style.height * ratio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  if (!context) return;
  const fitting = Math.min(LARGEST_CELL_PX * ratio, width / area.width, height / area.height);
  const cellPx = fitting >= 3 ? Math.floor(fitting) : fitting;
  const side = cellPx >= 6 ? cellPx - 1 : cellPx;
  const left = Math.floor((width - area.width * cellPx) / 2) - area.x * cellPx;
  const top = Math.floor((height - area.height * cellPx) / 2) - area.y * cellPx;
  context.clearRect(0, 0, width, height);
  for (const state of colours ? new Set(cells) : [1]) {
    if (state === 0) continue;
    context.fillStyle = colours ? css(colours[state]) : style.colour;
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
  const style = styleOf(Object.assign(canvas, THUMBNAIL));
  const context = style && canvas.getContext('2d');
  if (!context) return;
  context.fillStyle = style.colour;
  shades.forEach((shade, i) => {
    if (shade === 0) return;
    context.globalAlpha = shade / 255;
    context.fillRect(i % THUMBNAIL.width, Math.floor(i / THUMBNAIL.width), 1, 1);
  });
}
